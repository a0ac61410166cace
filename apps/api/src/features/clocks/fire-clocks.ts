import { isAtWork, RUN_STATES } from '@signalbox/contracts/runs';
import { triggersOfKind } from '@signalbox/graph';
import type { Clock, Prisma } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import type { ClockDeps } from './deps.ts';
import { nextTime } from './schedule.ts';

const PAGE = 200;

/**
 * Every process does this, and none needs a lock: a time is its run's idempotency key, and a clock moves on only
 * after that run is stored. It moves on from now, so all the times that an outage covered give one late run.
 * Gives the time at which the next is due.
 */
export async function fireClocks(deps: ClockDeps): Promise<Date | null> {
  const { db, stopping } = deps;
  const due = await db.clock.findMany({
    where: { nextAt: { lte: new Date() } },
    orderBy: { nextAt: 'asc' },
    take: PAGE,
  });
  for (const clock of due) {
    if (stopping.aborted) return null;
    const { flowId, step, cron, timezone, nextAt } = clock;
    const outcome = await fire(deps, clock);
    await db.clock.updateMany({
      where: { flowId, step, cron, timezone, nextAt },
      data: { nextAt: nextTime(clock, new Date()), ...outcome },
    });
  }
  return (await db.clock.aggregate({ _min: { nextAt: true } }))._min.nextAt;
}

/** Gives what to record on the clock. */
async function fire(deps: ClockDeps, clock: Clock): Promise<Prisma.ClockUpdateManyMutationInput> {
  const { flows, runs, log } = deps;
  const { flowId, step, nextAt } = clock;
  const published = await flows.published({ id: flowId });
  if (!published) return { error: null };
  const idempotencyKey = hashOf(JSON.stringify(['schedule', step, nextAt]));
  const mayOverlap = triggersOfKind(published.document, 'schedule').some(({ id, overlap }) => id === step && overlap);
  if (!mayOverlap && (await isBusy(deps, clock, idempotencyKey))) {
    log.info({ flowId, step, time: nextAt }, 'A clock skipped a time, as its last run is still queued or at work');
    return { error: null, skips: { increment: 1 }, skippedAt: nextAt };
  }
  try {
    await runs.start({ flowId, version: published.number, source: 'schedule', trigger: step, idempotencyKey });
    return { error: null };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    log.warn({ flowId, step, reason: error.message }, 'A clock started no run');
    return { error: storable(error.message) };
  }
}

/** The run of this very time doesn't count: another process may just have started it. */
async function isBusy({ db }: ClockDeps, { flowId, step: trigger }: Clock, key: string): Promise<boolean> {
  const status = { in: RUN_STATES.filter(isAtWork) };
  const where = { flowId, trigger, status, source: 'schedule', idempotencyKey: { not: key } };
  return (await db.run.findFirst({ where, select: { id: true } })) !== null;
}
