import type { AnswerTo, Call, CallKind, CallOf } from '../calls.ts';
import type { RunEvent } from '../events.ts';

/** A call with its answer. */
export type Exchange = {
  [Kind in CallKind]: { kind: Kind; call: CallOf<Kind>; answer: AnswerTo<Kind>; at?: number };
}[CallKind];

/** In the order in which they were answered. Only the first answer to a call counts. */
export function exchangesOf(events: RunEvent[]): Exchange[] {
  const open = new Map<string, Call>();
  const exchanges: Exchange[] = [];
  for (const event of events) {
    if (event.type === 'call-made') open.set(event.call.id, event.call);
    if (event.type !== 'call-answered') continue;
    const call = open.get(event.call);
    if (call) exchanges.push({ kind: call.kind, call, answer: event.answer, at: event.at } as Exchange);
    open.delete(event.call);
  }
  return exchanges;
}

export function eventsOf<Type extends RunEvent['type']>(
  events: RunEvent[],
  type: Type,
): Extract<RunEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<RunEvent, { type: Type }> => event.type === type);
}
