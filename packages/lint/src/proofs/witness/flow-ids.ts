import type { RunEvent } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';

const ID_FIELDS = ['step', 'id', 'from', 'to', 'connection'];

/**
 * A run with the ids that the flow's document has, so that what one item shows counts for its body. Calls keep their
 * places in a script.
 */
export function withFlowIds(events: RunEvent[]): RunEvent[] {
  if (!events.some(({ type }) => type === 'item-started')) return events;
  return events.map((event) => {
    if (event.type === 'call-made') return { ...event, call: { ...event.call, step: withoutItems(event.call.step) } };
    const fields = Object.entries(event).map(([field, value]) => [
      field,
      ID_FIELDS.includes(field) && typeof value === 'string' ? withoutItems(value) : value,
    ]);
    return Object.fromEntries(fields);
  });
}
