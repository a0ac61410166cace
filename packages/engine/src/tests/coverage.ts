import type { Flow } from '@signalbox/graph';
import type { RunEvent } from '../events.ts';
import { pathInFlow, pathOf } from '../reports/path.ts';

export interface Coverage {
  covered: number;
  total: number;
  /** The connections that no test took. */
  missing: string[];
}

/** Counts connections, but for those that are proved `impossible`. */
export function coverageOf(flow: Flow, results: { events: RunEvent[] }[], impossible: string[] = []): Coverage {
  const taken = new Set(results.flatMap(({ events }) => pathInFlow(pathOf(events)).taken));
  const excused = new Set(impossible);
  const counted = (flow.connections ?? []).map(({ id }) => id).filter((id) => !excused.has(id));
  const missing = counted.filter((id) => !taken.has(id));
  return { covered: counted.length - missing.length, total: counted.length, missing };
}
