import type { TimerCall } from '../calls.ts';
import { type CallDefinition, comparing } from './definition.ts';

/** A script needs no reply for it: its clock jumps to the end of the wait. */
export const timer = {
  answerKeys: ['elapsed', 'skipped'],
  isParked: true,
  answerIfNotLogged: undefined,
  fromScript: ({ until }) => ({ answer: { elapsed: true }, delayMs: 0, at: until }),
  toScript() {},
  asksTheSame: comparing(({ until }: TimerCall) => [until]),
  failedQuietly: () => false,
} satisfies CallDefinition<'timer'>;
