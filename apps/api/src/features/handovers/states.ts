import type { HandoverState } from '@signalbox/contracts/handovers';

export const OPEN: HandoverState[] = ['waiting', 'taken'];
export const WITHDRAWN = { status: 'withdrawn', dueAt: null } as const;

/** How long a person keeps their chats with no inbox open. It covers a reload, a restart and a look at another page. */
const AWAY_MINUTES = 5;
/** A century. A longer timeout would leave the range of dates. */
const LONGEST_MINUTES = 100 * 365 * 24 * 60;

export function minutesFromNow(minutes: number): Date {
  return new Date(Date.now() + Math.min(minutes, LONGEST_MINUTES) * 60_000);
}

export function goneAt(): Date {
  return minutesFromNow(AWAY_MINUTES);
}
