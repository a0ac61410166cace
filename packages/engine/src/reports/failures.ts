import { failedQuietly } from '../call-kinds/registry.ts';
import type { Call } from '../calls.ts';
import type { RunEvent } from '../events.ts';

/**
 * Counts what failed in a run: steps, turns of a chat, results that can't be collected, and the calls whose failure fails neither, which are an agent's
 * tools, questions, routes by model and extractions. A completed run with any is "completed with failures".
 */
export class FailureCount {
  total = 0;
  readonly #open = new Map<string, Call>();

  add(event: RunEvent): void {
    if (event.type === 'turn-failed' || (event.type === 'step-finished' && event.status === 'failed')) this.total++;
    else if (event.type === 'item-finished' && event.status === 'failed' && !event.failedAt) this.total++;
    else if (event.type === 'call-made') this.#open.set(event.call.id, event.call);
    else if (event.type === 'call-answered') {
      const call = this.#open.get(event.call);
      if (call && failedQuietly(call, event.answer)) this.total++;
      this.#open.delete(event.call);
    }
  }
}

export function failuresIn(events: RunEvent[]): number {
  const count = new FailureCount();
  for (const event of events) count.add(event);
  return count.total;
}
