import { setTimeout as sleep } from 'node:timers/promises';
import type { Erased } from '@signalbox/contracts/users';
import type { SignedIn } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { sweepFiles } from '../../runtime/files/sweep.ts';
import { deleteWorkflowsOf } from '../../runtime/queue/forget.ts';
import { cancelPage } from '../../runtime/runs/cancel.ts';
import { uploaderOf } from '../chat/visitor-files.ts';
import { EVALUATIONS_CHANGED } from '../evaluations/topics.ts';
import { HANDOVERS_CHANGED } from '../handovers/topics.ts';
import { REVIEWS_CHANGED } from '../reviews/topics.ts';
import { eraseSender } from '../whatsapp/users.ts';
import type { UserDeps } from './deps.ts';
import { scrubAudit } from './scrub-audit.ts';

/** Small, as other statements wait behind each on the embedded database. */
const PAGE = 100;
/** How long workers get to end the runs. After that they are deleted all the same, and their workers find them gone. */
const PATIENCE_MS = 10_000;
const POLL_MS = 50;

/**
 * Deletes all that is held about a user. One that is cut short can be asked for again, and goes on where it was. The
 * runs go before the values, as a run that still exists could write one more.
 */
export async function eraseUser(deps: UserDeps, actor: SignedIn, userId: string, keepKeyed = false): Promise<Erased> {
  const { database, db, pubsub, queue, stopping } = deps;
  await recordAudit(db, { actor, action: 'user.erasure-begun', subject: userId });
  await eraseSender(db, userId);
  const patience = AbortSignal.timeout(PATIENCE_MS);
  await endRuns(deps, actor, userId, patience);
  const erased = { runs: 0, files: await db.file.count({ where: { runs: { some: { run: { userId } } } } }) };
  for (;;) {
    const ids = await db.$transaction((tx) => deletePage(tx, userId));
    if (ids.length === 0) break;
    erased.runs += ids.length;
    while (!(await deleteWorkflowsOf(queue, ids)) && !patience.aborted) await sleep(POLL_MS);
  }
  // These outlive the runs that they were made from. Their results in every evaluation go with them.
  await db.dataRow.deleteMany({ where: { userId } });
  pubsub.publish(EVALUATIONS_CHANGED);
  pubsub.publish(REVIEWS_CHANGED);
  pubsub.publish(HANDOVERS_CHANGED);
  await scrubAudit(db, userId);
  await sweepFiles(database.pool, stopping);
  return db.$transaction(async (tx) => {
    if (keepKeyed) await tx.memoryValue.updateMany({ where: { userId, ownerKind: 'key' }, data: { userId: null } });
    const details = { ...erased, values: (await tx.memoryValue.deleteMany({ where: { userId } })).count };
    await recordAudit(tx, { actor, action: 'user.erased', subject: userId, details });
    return details;
  });
}

/** A run that ends in the usual way stops its calls, and leaves the inboxes that it waits in. */
async function endRuns({ db, runs }: UserDeps, actor: SignedIn, userId: string, patience: AbortSignal): Promise<void> {
  do {
    const { posted, next } = await db.$transaction((tx) => cancelPage(tx, actor, { userId }));
    for (const each of posted) await runs.deliver(each, { isUrgent: true });
    if (next) continue;
    if (!(await db.run.count({ where: { userId, finishedAt: null } }))) return;
    await sleep(POLL_MS);
  } while (!patience.aborted);
}

/** What belongs to a run goes with it. This also deals with what only mentions one. */
async function deletePage(tx: Transaction, userId: string): Promise<string[]> {
  const runs = await tx.run.findMany({ where: { userId }, select: { id: true, flowId: true }, take: PAGE });
  const ids = runs.map(({ id }) => id);
  if (ids.length === 0) return ids;
  const flowId = { in: runs.map((run) => run.flowId) };
  const mentions = ids.map((contains) => ({ contains }));
  // A replay's findings quote its runs.
  await tx.replay.deleteMany({ where: { OR: mentions.map((groups) => ({ groups })) } });
  await tx.auditEntry.updateMany({
    where: { action: 'run.cancelled', subjectId: flowId, OR: mentions.map((details) => ({ details })) },
    data: { userId },
  });
  // An upload that was never attached would otherwise wait a day for a run to take it.
  await tx.file.updateMany({
    where: { uploadedBy: { in: ids.map((runId) => uploaderOf({ runId })) } },
    data: { keepUntil: null },
  });
  await tx.$executeRaw`
    delete from whatsapp_statuses using whatsapp_outgoing sent
    where sent."messageId" = whatsapp_statuses."messageId" and sent."runId" = any(${ids}::uuid[])`;
  await tx.run.deleteMany({ where: { id: { in: ids } } });
  return ids;
}
