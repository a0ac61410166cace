import type { Db, Transaction } from '../../platform/database/database.ts';
import type { PublicChat } from '../../platform/database/generated/client.ts';
import { TooManyError } from '../../platform/http/api-error.ts';
import { dayOf } from '../../platform/timer/dates.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';

export const VISITOR = 'A visitor';

const DAY_SECONDS = 86_400;

export function usedToday({ day, used }: PublicChat): number {
  return day === dayOf() ? used : 0;
}

/** Call it in the transaction that stores the message, which it ends if the day's are used up. */
export async function countMessage(tx: Transaction, flowId: string): Promise<void> {
  const day = dayOf();
  // A process whose clock is behind must not turn the day back.
  const counted = await tx.$executeRaw`
    update public_chats set used = case when day < ${day} then 1 else used + 1 end, day = greatest(day, ${day})
    where "flowId" = ${flowId} and (day < ${day} or used < "dailyLimit")`;
  if (!counted) refuseForToday();
}

/** A new chat may call a model before any message, so a day has no more of them than of messages. */
export async function checkMayStart(db: Db, page: PublicChat): Promise<void> {
  const { flowId, dailyLimit } = page;
  const where = { flowId, source: 'chat', startedBy: VISITOR, id: { gte: firstIdAt(new Date(dayOf())) } };
  if (usedToday(page) >= dailyLimit || (await db.run.count({ where })) >= dailyLimit) refuseForToday();
}

function refuseForToday(): never {
  const seconds = Math.ceil(DAY_SECONDS - ((Date.now() / 1000) % DAY_SECONDS));
  throw new TooManyError('This chat has reached its limit for today. Please come back later.', 'daily-limit', seconds);
}
