import type { RunEvent } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import type { Model } from '../model/model.ts';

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

/** The innermost flow that is modelled round a run's id, and the id as that flow's document has it. */
export function locate(outer: Model, runId: string): { model: Model; id: string; prefix: string } {
  let [model, id, prefix] = [outer, withoutItems(runId), ''];
  while (!model.shape.node(id)) {
    const [first = ''] = id.split('/');
    const caller = model.shape.node(first);
    const called = caller && model.calls?.modelAt(caller);
    if (!called) break;
    [model, id, prefix] = [called, id.slice(first.length + 1), `${prefix}${first}/`];
  }
  return { model, id, prefix };
}
