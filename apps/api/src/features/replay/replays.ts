import type { Replay, ReplayGroup, startReplaySchema } from '@signalbox/contracts/replay';
import type { z } from 'zod';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import type { Replay as Row } from '../../platform/database/generated/client.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { ReplayDeps } from './deps.ts';
import { planReplay } from './plan.ts';
import { playAll } from './play-all.ts';
import { latestRuns } from './recorded-runs.ts';

const KEPT_MS = 24 * 60 * 60_000;
/** A replay that has stored no progress for this long has lost its server. */
const SILENT_MS = 30_000;

export async function startReplay(
  deps: ReplayDeps,
  caller: Caller,
  flowId: string,
  { version, limit, activate = false }: z.output<typeof startReplaySchema>,
): Promise<Replay> {
  const { db, database, flows, log } = deps;
  const hidden = await hiddenFlowIds(db, caller);
  const plan = await planReplay(deps, await flows.version(flowId, version), activate, hidden);
  const runs = await latestRuns(database.pool, plan, limit, hidden);
  await db.replay.deleteMany({ where: { updatedAt: { lt: new Date(Date.now() - KEPT_MS) } } });
  const holders = [flowId, ...plan.targets.map(({ from }) => from), ...runs.flatMap(({ origin }) => origin || [])];
  const row = await db.replay.create({
    data: {
      flowId,
      version,
      tellsOf: [...new Set(holders)],
      targets: JSON.stringify(plan.targets),
      total: runs.length,
    },
  });
  playAll(deps, row.id, plan.targets, runs)
    .catch((err) => {
      log.error({ err, flowId }, 'A replay failed');
      return endReplay(deps, row.id, 'interrupted');
    })
    // With the database down, its silence says the same.
    .catch(() => {});
  return present(row);
}

export async function readReplay({ db }: ReplayDeps, id: string): Promise<Replay> {
  return present((await db.replay.findUnique({ where: { id } })) ?? notFound('replay'));
}

export async function cancelReplay(deps: ReplayDeps, id: string): Promise<Replay> {
  await endReplay(deps, id, 'cancelled');
  return readReplay(deps, id);
}

async function endReplay({ db }: ReplayDeps, id: string, status: Replay['status']): Promise<void> {
  await db.replay.updateMany({ where: { id, status: 'running' }, data: { status } });
}

function present({ id, flowId, version, total, done, updatedAt, ...row }: Row): Replay {
  const groups: ReplayGroup[] = JSON.parse(row.groups);
  const count = (verdict: ReplayGroup['verdict']): number =>
    groups.reduce((sum, group) => sum + (group.verdict === verdict ? group.runIds.length : 0), 0);
  const [changed, unknown] = [count('changed'), count('unknown')];
  const isLost = row.status === 'running' && Date.now() - updatedAt.getTime() > SILENT_MS;
  const status = isLost ? 'interrupted' : (row.status as Replay['status']);
  const counts = { total, done, same: done - changed - unknown, changed, unknown };
  return { id, flowId, version, status, ...counts, groups, breaches: JSON.parse(row.breaches) };
}
