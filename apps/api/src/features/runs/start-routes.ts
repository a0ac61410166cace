import { hasRole } from '@signalbox/contracts/accounts';
import {
  isPreview,
  type RunSummary,
  runResultSchema,
  runSummarySchema,
  startRunSchema,
  waitQuerySchema,
} from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { accountOf, type Caller, callerOf } from '../../platform/access/caller.ts';
import type { Db } from '../../platform/database/database.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { idParams } from '../../platform/http/params.ts';
import { startIn } from '../../runtime/log/read-log.ts';
import { readSubject } from '../../runtime/log/summaries.ts';
import type { RunDeps } from './deps.ts';
import { PEOPLE_AND_KEYS, runParams as params } from './params.ts';
import { replyWithRun } from './reply-with-run.ts';

export function startRoutes(app: App, deps: RunDeps): void {
  const { database, db, runs } = deps;

  app.post(
    '/api/flows/:id/runs',
    {
      config: { access: ['developer', 'api-key'] },
      schema: {
        tags: ['Runs'],
        summary: 'Start a run',
        description: 'A repeated `Idempotency-Key` header starts nothing, and gives the earlier run.',
        params: idParams,
        querystring: waitQuerySchema,
        body: startRunSchema.nullish(),
        response: { 200: runResultSchema, 202: runResultSchema },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const { input, trigger, version } = request.body ?? {};
      const flowId = request.params.id;
      const run = await runs.start({
        ...{ flowId, input, trigger, startedBy: caller.name, idempotencyKey: idempotencyKeyOf(request) },
        version: await versionToRun(database.pool, flowId, caller, version),
        source: caller.kind === 'person' ? 'manual' : 'api',
      });
      return replyWithRun(deps, reply, run.id, request.query.wait);
    },
  );

  app.post(
    '/api/runs/:runId/again',
    { config: { access: 'tester' }, schema: { params, response: { 201: runSummarySchema } } },
    async (request, reply) => {
      const caller = callerOf(request);
      const earlier = await runs.summary(request.params.runId);
      checkMayControl(caller, earlier);
      const { flowId, version, setup } = await readSubject(db, earlier.id);
      const start = startIn((await runs.log(earlier.id)).map(({ event }) => event));
      const { input, start: trigger, chat } = start;
      // No agent waits for this one, so it is a preview, in which nobody is asked.
      const real = start.trigger === 'request' ? 'preview' : 'manual';
      const run = await runs.start({
        ...{ flowId, version, input, trigger, chat, startedBy: caller.name },
        source: isPreview(earlier.source) ? earlier.source : real,
        setup: setup && { flow: setup.flow, script: setup.script },
      });
      return reply.status(201).send(run);
    },
  );

  app.post(
    '/api/runs/:runId/cancel',
    { config: PEOPLE_AND_KEYS, schema: { tags: ['Runs'], summary: 'Cancel a run', params } },
    async (request, reply) => {
      const caller = callerOf(request);
      const run = await runs.summary(request.params.runId);
      if (run.source === 'request') await checkMayWithdraw(db, caller, run);
      else checkMayControl(caller, run);
      const account = caller.kind === 'person' ? accountOf(caller) : undefined;
      await runs.command(run.id, { type: 'cancel-requested', by: caller.name, account });
      return reply.status(202).send();
    },
  );
}

/** A key runs only what is published, as publishing is where a version is checked and may be kept to admins. */
async function versionToRun(pool: Pool, id: string, caller: Caller, wanted?: number): Promise<number> {
  const { rows } = await pool.query<Record<'publishedVersion' | 'latestVersion', number | null>>({
    name: 'version-to-run',
    text: 'select "publishedVersion", "latestVersion" from flows where id = $1',
    values: [id],
  });
  const { publishedVersion, latestVersion } = rows[0] ?? notFound('flow');
  if (caller.kind === 'person') {
    const version = wanted ?? publishedVersion ?? latestVersion;
    if (version) return version;
    throw new ApiError(409, 'This flow has no version yet. Save it first.', { code: 'not-saved' });
  }
  if (!publishedVersion) throw new ApiError(409, 'This flow is not published.', { code: 'not-published' });
  if (wanted === undefined || wanted === publishedVersion) return publishedVersion;
  throw new ApiError(403, `A key can only run the published version, which is ${publishedVersion}.`, {
    field: 'version',
  });
}

function checkMayControl(caller: Caller, run: RunSummary): void {
  if (caller.kind !== 'person' || isPreview(run.source) || hasRole(caller.role, 'developer')) return;
  throw new ApiError(403, 'A tester can do this with previews only. A real run needs a developer or an admin.');
}

/** Ending a request denies it, so it is for those who could deny it. */
async function checkMayWithdraw(db: Db, caller: Caller, { id: runId }: RunSummary): Promise<void> {
  if (caller.kind === 'person') {
    const asksThem = { runId, status: 'pending', reviewers: { has: caller.email.toLowerCase() } };
    if (caller.role === 'admin' || (await db.review.count({ where: asksThem })) > 0) return;
  }
  throw new ApiError(403, 'Only an admin, or someone who is asked to review it, can end a request.');
}
