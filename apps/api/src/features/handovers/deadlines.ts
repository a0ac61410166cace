import type { SignedIn } from '../../platform/access/caller.ts';
import { visibleRuns } from '../../platform/access/visible-flows.ts';
import type { Db } from '../../platform/database/database.ts';
import type { HandoverDeps } from './deps.ts';
import { moveHandover } from './move.ts';
import { goneAt, OPEN, WITHDRAWN } from './states.ts';
import { HANDOVERS_CHANGED } from './topics.ts';

const PAGE = 200;

/**
 * Ends the waits that have run out, and puts back the chats whose person has gone or was removed. Deadlines are rows,
 * so any process keeps them. Gives the next one.
 */
export async function keepDeadlines(deps: HandoverDeps): Promise<Date | null> {
  const { db, pubsub } = deps;
  // A run that was aborted had no worker to withdraw it.
  const ofEndedRuns = { status: { in: OPEN }, run: { finishedAt: { not: null } } };
  if ((await db.handover.updateMany({ where: ofEndedRuns, data: WITHDRAWN })).count > 0)
    pubsub.publish(HANDOVERS_CHANGED);
  const isDue = { OR: [{ dueAt: { lte: new Date() } }, { status: 'taken', personId: null }] };
  for (const { id } of await db.handover.findMany({ where: isDue, select: { id: true }, take: PAGE })) {
    await moveHandover(deps, id, async ({ status }, tx) =>
      (await tx.handover.count({ where: { id, ...isDue } }))
        ? { act: status === 'taken' ? 'leave' : 'timeout' }
        : undefined,
    );
  }
  return (await db.handover.aggregate({ _min: { dueAt: true } }))._min.dueAt;
}

/** The person is still there. A chat that they can no longer see runs out, and waits for someone else. */
export async function keepChatsOf(db: Db, person: SignedIn): Promise<void> {
  const where = { personId: person.id, status: 'taken', run: visibleRuns(person) };
  await db.handover.updateMany({ where, data: { dueAt: goneAt() } });
}
