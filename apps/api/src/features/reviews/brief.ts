import type { Review } from '@signalbox/contracts/reviews';
import { type CompiledFlow, eventsOf, type ReviewCall, type RunEvent } from '@signalbox/engine';
import { itemPrefixOf } from '@signalbox/graph';
import { z } from 'zod';
import { locate } from '../../runtime/programs/names.ts';

/** All that a reviewer is shown of a run, as it stood when they were asked. */
export type Brief = Pick<Review, 'step' | 'title' | 'agent' | 'reason' | 'input' | 'previous' | 'decisions'> &
  Pick<ReviewCall, 'details' | 'fields' | 'defaults'> & {
    /** Absent from reviews that 0.1.0 stored. */
    stepName?: string;
    /** A request's, where the step gives it another title. */
    tool?: string;
  };

const DECISIONS_SHOWN = 8;
const TITLE_LENGTH = 300;

const requestSchema = z.object({ tool: z.string(), agent: z.object({ name: z.string() }).optional() });

export function briefOf(compiled: CompiledFlow, log: RunEvent[], call: ReviewCall, isRequest: boolean): Brief {
  const asked = log.findIndex((event) => event.type === 'call-made' && event.call.id === call.id);
  const events = log.slice(0, asked);
  const [start] = eventsOf(events, 'run-started');
  const [item] = itemPrefixOf(call.step) ? eventsOf(events, 'item-started') : [];
  // The run's input may hold the whole list, and the decision is about one item of it.
  const input = item && !isRequest ? { item: item.item } : (start?.input ?? {});
  const stepName = locate(compiled, call.step).name + (item ? ` (item ${item.index + 1})` : '');
  const request = isRequest ? requestSchema.safeParse(input).data : undefined;
  const previous = eventsOf(events, 'step-started').find(({ execution }) => execution === call.execution)?.previous;
  const isNews = JSON.stringify(previous) !== JSON.stringify(item ? item.item : input);
  return {
    step: call.step,
    stepName,
    title: (call.title ?? request?.tool ?? stepName).slice(0, TITLE_LENGTH),
    tool: call.title && request?.tool.slice(0, TITLE_LENGTH),
    details: call.details,
    fields: call.fields,
    defaults: call.defaults,
    agent: request?.agent?.name.slice(0, TITLE_LENGTH) ?? null,
    reason: call.reason,
    input,
    // Straight after a trigger it is the input again, and at the start of a body the item.
    previous: isRequest ? (item?.item ?? null) : isNews ? (previous ?? null) : null,
    decisions: eventsOf(events, 'decided')
      .slice(-DECISIONS_SHOWN)
      .map(({ id, verdict, reason }) => ({ name: locate(compiled, id).name, verdict, reason })),
  };
}
