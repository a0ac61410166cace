import type { HandoverState } from '@signalbox/contracts/handovers';
import { minutesFromNow } from '../../platform/timer/dates.ts';

export const OPEN: HandoverState[] = ['waiting', 'taken'];
export const WITHDRAWN = { status: 'withdrawn', dueAt: null } as const;

/** How long a person keeps their chats with no inbox open. It covers a reload, a restart and a look at another page. */
const AWAY_MINUTES = 5;

export function goneAt(): Date {
  return minutesFromNow(AWAY_MINUTES);
}
