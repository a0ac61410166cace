import type { Answer, AnswerTo, Call, CallKind, CallOf } from '../calls.ts';
import type { RunEvent } from '../events.ts';

/** A call with its answer. */
export type Exchange = {
  [Kind in CallKind]: { kind: Kind; call: CallOf<Kind>; answer: AnswerTo<Kind>; at?: number };
}[CallKind];

/** In the order in which they were answered. Only the first answer to a call counts. */
export function exchangesOf(events: RunEvent[]): Exchange[] {
  const open = new Map<string, { call: Call; heard: number }>();
  let heard = 0;
  const exchanges: Exchange[] = [];
  for (const event of events) {
    if (event.type === 'call-made') open.set(event.call.id, { call: event.call, heard });
    if (event.type === 'said' && event.role === 'user') heard++;
    if (event.type !== 'call-answered') continue;
    const made = open.get(event.call);
    if (!made) continue;
    const { call } = made;
    const answer = call.kind === 'handover' ? inItsPlace(event.answer, heard - made.heard) : event.answer;
    exchanges.push({ kind: call.kind, call, answer, at: event.at } as Exchange);
    open.delete(event.call);
  }
  return exchanges;
}

/** A person's act, with how many of the user's messages came before it, so that it is played again after those. */
function inItsPlace(answer: Answer, hears: number): Answer {
  return 'act' in answer && hears > (answer.hears ?? 0) ? { ...answer, hears } : answer;
}

export function eventsOf<Type extends RunEvent['type']>(
  events: RunEvent[],
  type: Type,
): Extract<RunEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<RunEvent, { type: Type }> => event.type === type);
}
