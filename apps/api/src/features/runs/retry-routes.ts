import {
  type RetriedRuns,
  retriedRunsSchema,
  retryLinksSchema,
  retryMatchingSchema,
  retryOptionsSchema,
  runSummarySchema,
} from '@signalbox/contracts/runs';
import type { FastifyContextConfig } from 'fastify';
import { callerOf } from '../../platform/access/caller.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { conditionsOf } from '../../runtime/log/list-runs.ts';
import { newRunId } from '../../runtime/log/run-id.ts';
import { readSubject, SUMMARY, summaryOf } from '../../runtime/log/summaries.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import type { RunDeps } from './deps.ts';
import { runParams as params } from './params.ts';
import { CANCELLED_RETRY, publishedSubject, RETRIABLE, type RetryOrder, retryRun, runsTheSame } from './retry.ts';
import { rewiredVersions } from './rewired-versions.ts';

const PAGE = 100;
const config = { access: ['developer', 'api-key'] } satisfies FastifyContextConfig;

export function retryRoutes(app: App, deps: RunDeps): void {
  const { db, runs } = deps;

  app.get(
    '/api/runs/:runId/retry',
    { config: { access: 'tester' }, schema: { params, response: { 200: retryLinksSchema } } },
    async (request) => {
      const { id, flowId } = await runs.summary(request.params.runId);
      const own = await db.retry.findUnique({ where: { runId: id }, select: { ofRunId: true } });
      const next = await db.retry.findUnique({ where: { ofRunId: id }, select: { runId: true } });
      const isRetriable = (await db.run.count({ where: { id, OR: [RETRIABLE, CANCELLED_RETRY] } })) > 0;
      const published = isRetriable && (await publishedSubject(deps, flowId));
      const isOutdated = published ? !runsTheSame(await readSubject(db, id), published) : false;
      return { retryOf: own?.ofRunId ?? null, retriedAs: next?.runId ?? null, isRetriable, isOutdated };
    },
  );

  app.post(
    '/api/runs/:runId/retry',
    {
      config,
      schema: {
        tags: ['Runs'],
        summary: 'Retry a run from its failed step',
        description: 'A run has one retry. Asking again starts nothing, and gives that one with status 200.',
        params,
        body: retryOptionsSchema.nullish(),
        response: { 200: runSummarySchema, 201: runSummarySchema },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const earlier = await runs.summary(request.params.runId);
      const depth = await depthOf(db, request.headers);
      const { run, isNew } = await retryRun(deps, earlier, { ...request.body, caller, depth });
      return reply.status(isNew ? 201 : 200).send(run);
    },
  );

  app.post(
    '/api/flows/:id/runs/retry',
    {
      config,
      schema: {
        tags: ['Runs'],
        summary: "Retry a flow's runs that went wrong and match a filter",
        params: idParams,
        body: retryMatchingSchema,
        response: { 200: retriedRunsSchema },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const flowId = request.params.id;
      const { filter = {}, dryRun, ...options } = request.body;
      if (!(await db.flow.count({ where: { id: flowId } }))) notFound('flow');
      const conditions = conditionsOf(caller, filter, await rewiredVersions(deps, flowId, filter));
      // A retry that fails at once is not taken up by the request that started it.
      const where = { AND: [{ flowId, id: { lt: newRunId() } }, RETRIABLE, ...conditions] };
      if (dryRun) return { retried: await db.run.count({ where }), refused: 0, reason: null };
      return retryAll(deps, where, { ...options, caller, depth: await depthOf(db, request.headers) });
    },
  );
}

/** Oldest first, as they came. */
async function retryAll(deps: RunDeps, where: Prisma.RunWhereInput, order: RetryOrder): Promise<RetriedRuns> {
  const outcome: RetriedRuns = { retried: 0, refused: 0, reason: null };
  let after: string | undefined;
  do {
    const page = await deps.db.run.findMany({
      where: { AND: [where, { id: { gt: after } }] },
      select: SUMMARY,
      orderBy: { id: 'asc' },
      take: PAGE,
    });
    for (const row of page) {
      try {
        if ((await retryRun(deps, summaryOf(row), order)).isNew) outcome.retried++;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        outcome.refused++;
        outcome.reason ??= error.message;
      }
    }
    after = page.length === PAGE ? page.at(-1)?.id : undefined;
  } while (after);
  return outcome;
}
