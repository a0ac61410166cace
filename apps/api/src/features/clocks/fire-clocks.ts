import type { Clock } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import type { ClockDeps } from './deps.ts';
import { nextTime } from './schedule.ts';

const PAGE = 200;

/**
 * Every process does this, and none needs a lock: a time is its run's idempotency key, and a clock moves on only
 * after that run is stored. It moves on from now, so all the times that an outage covered give one late run.
 */
export async function fireClocks(deps: ClockDeps): Promise<void> {
  const { db, stopping } = deps;
  const due = await db.clock.findMany({
    where: { nextAt: { lte: new Date() } },
    orderBy: { nextAt: 'asc' },
    take: PAGE,
  });
  for (const clock of due) {
    if (stopping.aborted) return;
    const { flowId, step, cron, timezone, nextAt } = clock;
    const error = await fire(deps, clock);
    await db.clock.updateMany({
      where: { flowId, step, cron, timezone, nextAt },
      data: { nextAt: nextTime(clock, new Date()), error },
    });
  }
}

/** Gives the reason if the run was refused. */
async function fire({ flows, runs, log }: ClockDeps, { flowId, step, nextAt }: Clock): Promise<string | null> {
  const published = await flows.published({ id: flowId });
  if (!published) return null;
  try {
    const idempotencyKey = hashOf(JSON.stringify(['schedule', step, nextAt]));
    await runs.start({ flowId, version: published.number, source: 'schedule', trigger: step, idempotencyKey });
    return null;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    log.warn({ flowId, step, reason: error.message }, 'A clock started no run');
    return storable(error.message);
  }
}
