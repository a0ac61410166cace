import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { RunSummary } from '@signalbox/contracts/runs';
import { triggersOfKind } from '@signalbox/graph';
import { usableBy } from '../../platform/access/visible-flows.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { startIn } from '../../runtime/log/read-log.ts';
import { SUMMARY, summaryOf } from '../../runtime/log/summaries.ts';
import { type Lineage, lineageOf } from '../../runtime/runs/lineage.ts';
import { readForResult } from '../../runtime/runs/result.ts';
import type { TriggerDeps } from './deps.ts';
import { failureInputOf } from './failure-input.ts';

const PAGE = 200;

interface Watcher {
  flowId: string;
  version: number;
  trigger: string;
  /** A slug, or nothing for its own flow. */
  watches: string | undefined;
}

/**
 * Tells failure triggers of the runs that went wrong. Each is noted in the commit that ends it, and the note goes only
 * once the runs that it starts are stored, under a key of their own. So a crash or a second process changes nothing.
 */
export async function fireFailures(deps: TriggerDeps): Promise<void> {
  const { db, stopping } = deps;
  let after: string | undefined;
  do {
    const page = await db.run.findMany({
      where: { failureNotice: { is: { runId: { gt: after } } } },
      select: {
        ...SUMMARY,
        depth: true,
        userId: true,
        fromPreview: true,
        originId: true,
        adminsOnly: true,
        flow: { select: { slug: true } },
      },
      orderBy: { id: 'asc' },
      take: PAGE,
    });
    if (page.length === 0) return;
    const watchers = await watchersOf(deps);
    const told: string[] = [];
    for (const { depth, userId, fromPreview, originId, adminsOnly, flow, ...row } of page) {
      const named = watchers.filter(({ flowId, watches }) => (watches ? watches === flow.slug : flowId === row.flowId));
      const watching = adminsOnly ? [] : await allowedToWatch(deps, named, [row.flowId, originId ?? row.flowId]);
      const lineage = lineageOf({ userId, fromPreview });
      if (watching.length === 0 || (await tell(deps, watching, summaryOf(row), depth, lineage))) told.push(row.id);
    }
    await db.failureNotice.deleteMany({ where: { runId: { in: told } } });
    after = page.length === PAGE ? page.at(-1)?.id : undefined;
  } while (after && !stopping.aborted);
}

async function watchersOf({ db, flows }: TriggerDeps): Promise<Watcher[]> {
  const versions = await db.$queryRaw<{ flowId: string; number: number }[]>`
    select "flowId", number from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"
    where "watchesFailures"`;
  const watchers: Watcher[] = [];
  for (const { flowId, number: version } of versions) {
    const { document } = await flows.version(flowId, version);
    for (const { id, flow } of triggersOfKind(document, 'failure'))
      watchers.push({ flowId, version, trigger: id, watches: flow });
  }
  return watchers;
}

/** An alert holds the run's error, which must not leave a limited folder. */
async function allowedToWatch({ db }: TriggerDeps, watchers: Watcher[], flowIds: string[]): Promise<Watcher[]> {
  const allowed: Watcher[] = [];
  for (const watcher of watchers) {
    if (!(await db.flow.count({ where: { id: { in: flowIds }, NOT: usableBy(watcher.flowId) } })))
      allowed.push(watcher);
  }
  return allowed;
}

/** False while a watcher's queue is full. */
async function tell(
  deps: TriggerDeps,
  watchers: Watcher[],
  failed: RunSummary,
  depth: number,
  lineage: Lineage,
): Promise<boolean> {
  const { database, flows, runs, log } = deps;
  const events = (await readForResult(database.pool, failed.id)).map(({ event }) => event);
  // An alert that fails sets off no other, so flows that watch themselves or each other can't go round.
  if (events.length === 0 || startIn(events).trigger === 'failure' || depth + 1 >= SERVER_LIMITS.runsInChain)
    return true;
  const { document } = await flows.version(failed.flowId, Number(failed.version));
  const input = failureInputOf(failed, document, events, deps.publicUrl());
  let isDone = true;
  for (const { flowId, version, trigger } of watchers) {
    const idempotencyKey = hashOf(JSON.stringify(['failure', failed.id, trigger]));
    try {
      await runs.start({
        ...lineage,
        flowId,
        version,
        trigger,
        input,
        idempotencyKey,
        source: 'failure',
        depth: depth + 1,
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 429) isDone = false;
      else log.warn({ flowId, step: trigger, reason: error.message }, 'A failure trigger started no run');
    }
  }
  return isDone;
}
