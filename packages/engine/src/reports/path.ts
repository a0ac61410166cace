import { isSeenFrom, withoutItems } from '@signalbox/graph';
import type { RunEvent } from '../events.ts';

/** The way that a run went, by id. */
export interface RunPath {
  /** Each execution, in starting order. */
  ran: string[];
  /** Never ran, and never will. */
  skipped: string[];
  failed: string[];
  /** Connections, each once. */
  taken: string[];
}

export function pathOf(events: RunEvent[]): RunPath {
  const ran: string[] = [];
  const [skipped, failed, taken] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const event of events) {
    if (event.type === 'step-started') ran.push(event.step);
    else if (event.type === 'step-skipped') skipped.add(event.step);
    else if (event.type === 'moved' && event.connection !== undefined) taken.add(event.connection);
    else if (event.type === 'turn-failed' || (event.type === 'step-finished' && event.status === 'failed'))
      failed.add(event.step);
  }
  for (const id of ran) skipped.delete(id);
  return { ran, skipped: [...skipped], failed: [...failed], taken: [...taken] };
}

/**
 * A path by the ids of the flow's document. A body shows what any of its items did or, given the prefix of an `item`
 * such as `sorted[2]/`, what that one did.
 */
export function pathInFlow({ ran, skipped, failed, taken }: RunPath, item = ''): RunPath {
  const shown = (ids: string[]): string[] => ids.filter((id) => isSeenFrom(item, id)).map(withoutItems);
  const visited = new Set(shown(ran));
  return {
    ran: shown(ran),
    skipped: [...new Set(shown(skipped))].filter((id) => !visited.has(id)),
    failed: [...new Set(shown(failed))],
    taken: [...new Set(shown(taken))],
  };
}
