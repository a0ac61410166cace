import type { Names } from '../feed/names.ts';
import type { Trace } from '../feed/trace.ts';

export type Turn = { index: number } & (
  | { kind: 'user'; text: string }
  | { kind: 'assistant' | 'failure'; text: string; step: string; link?: string }
  /** The conversation moved to another step. */
  | { kind: 'transition'; text: string; reason?: string; about: string }
);

/** What was said, with each move between steps and its reason. Messages that the run has yet to take up come last. */
export function conversationOf(trace: Trace, names: Names): Turn[] {
  const turns: Turn[] = [];
  const unread: Turn[] = [];
  const reasons = new Map<string, string>();
  for (const [index, { event }] of trace.events.entries()) {
    if (event.type === 'message-sent') unread.push({ index, kind: 'user', text: event.text });
    if (event.type === 'decided') reasons.set(event.id, event.reason);
    if (event.type === 'said') {
      const { role, text, step } = event;
      turns.push(role === 'user' ? (unread.shift() ?? { index, kind: role, text }) : { index, kind: role, text, step });
    }
    if (event.type === 'turn-failed') {
      turns.push({ index, kind: 'failure', text: event.error, step: event.step, link: event.link });
    }
    if (event.type === 'moved' && event.by !== 'delegate') {
      const { by, from, to, connection } = event;
      const backward = by === 'back' || by === 'goBack';
      const decided = reasons.get(backward ? `${connection}.back` : (connection ?? '')) ?? reasons.get(from);
      const text = `${backward ? 'Back to' : by === 'transfer' ? 'Transferred to' : 'On to'} ${names.of(to)}`;
      const reason = by === 'goBack' ? 'the user corrected an earlier answer' : decided;
      turns.push({ index, kind: 'transition', text, reason, about: connection ?? to });
    }
  }
  return [...turns, ...unread];
}
