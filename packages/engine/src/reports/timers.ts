import type { TimerCall } from '../calls.ts';
import type { RunEvent } from '../events.ts';

/** The waits and retries' delays that have not run out after these events. */
export function openTimersOf(events: readonly RunEvent[]): TimerCall[] {
  const open = new Map<string, TimerCall>();
  for (const event of events) {
    if (event.type === 'call-made' && event.call.kind === 'timer') open.set(event.call.id, event.call);
    else if (event.type === 'call-answered') open.delete(event.call);
    else if (event.type === 'run-finished') open.clear();
  }
  return [...open.values()];
}
