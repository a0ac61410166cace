import type { Citation } from '../citations/citations.ts';
import type { RunEvent } from '../events.ts';

/** The names of the files that a run's answers cite, each once, sorted. */
export function filesCitedIn(events: RunEvent[]): string[] {
  const cited = events.flatMap((event) => (event.type === 'said' || event.type === 'cited' ? (event.cited ?? []) : []));
  return [...new Set(cited.map(({ file }) => file))].sort();
}

export function sourceNameOf({ file, page }: Pick<Citation, 'file' | 'page'>): string {
  return page ? `${file}, page ${page}` : file;
}
