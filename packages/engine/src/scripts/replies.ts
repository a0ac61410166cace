import { namesFor, type Reply, type Script, type ScriptedToolUse } from '@signalbox/graph';
import type { Answer, CallError, ScriptSlot } from '../calls.ts';

export interface ScriptedAnswer<Given = Answer> {
  answer: Given;
  delayMs: number;
  /** The time that the answer carries. It also comes no sooner than that. */
  at?: number;
}

/** What stands in for a reply that the script lacks. With none, the whole call goes unanswered. */
export type MissingReply = (key: string) => CallError | undefined;

/** What a script holds for an id: for that very item, or else for any. */
export function entryFor<Entry>(entries: Record<string, Entry>, id: string): Entry | undefined {
  const name = Object.hasOwn(entries, id) ? id : namesFor(id).find((each) => Object.hasOwn(entries, each));
  return name === undefined ? undefined : entries[name];
}

/** The last reply of a list answers all later calls too. */
export function replyAt({ replies = {} }: Script, { key, turn: index }: ScriptSlot): Reply | undefined {
  const list = entryFor(replies, key);
  return list?.[Math.min(index, list.length - 1)];
}

export function toolUsesIn(reply: Reply): ScriptedToolUse[] {
  return [reply].flat().filter((each) => typeof each === 'object' && 'tool' in each);
}

/** The error that the reply stands for, or else that it is not of the `expected` form. */
export function errorOf(reply: Reply, key: string, expected: string): CallError {
  if (typeof reply === 'object' && 'error' in reply && reply.error !== undefined)
    return scriptedError(reply as CallError);
  return { error: `The script's reply for "${key}" should be ${expected}.` };
}

/** As much of an error as a script keeps. */
export function scriptedError({ error, status, body, retryAfterSeconds, final }: CallError): CallError {
  const details = Object.entries({ status, body, retryAfterSeconds, final });
  return { error, ...Object.fromEntries(details.filter(([, value]) => value !== undefined)) };
}

export function delayOf(reply: Reply): number {
  return Math.max(...[reply].flat().map((each) => (typeof each === 'object' ? (each.delayMs ?? 0) : 0)));
}

export function undelayed<Given>(answer: Given | undefined): ScriptedAnswer<Given> | undefined {
  return answer === undefined ? undefined : { answer, delayMs: 0 };
}
