import {
  isPreview,
  runResultSchema,
  runSummarySchema,
  startRunSchema,
  waitQuerySchema,
} from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { type Caller, callerOf } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { idParams } from '../../platform/http/params.ts';
import { startIn } from '../../runtime/log/read-log.ts';
import { readSubject } from '../../runtime/log/summaries.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import { readLineage } from '../../runtime/runs/lineage.ts';
import type { RunDeps } from './deps.ts';
import { runParams as params } from './params.ts';
import { replyWithRun } from './reply-with-run.ts';
import { checkMayControl } from './rights.ts';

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
      const { input, trigger, user, version } = request.body ?? {};
      const flowId = request.params.id;
      const run = await runs.start({
        ...{ flowId, input, trigger, user, startedBy: caller.name, idempotencyKey: idempotencyKeyOf(request) },
        version: await versionToRun(database.pool, flowId, caller, version),
        source: caller.kind === 'person' ? 'manual' : 'api',
        depth: await depthOf(db, request.headers),
        files: { uploadedBy: caller.id },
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
      const { input, start: trigger, chat, pinned, given } = start;
      // No agent waits for this one, so it is a preview, in which nobody is asked.
      const real = start.trigger === 'request' ? 'preview' : 'manual';
      const run = await runs.start({
        ...{ flowId, version, input, request: start.request, trigger, chat, startedBy: caller.name },
        ...(await readLineage(db, earlier.id)),
        source: isPreview(earlier.source) ? earlier.source : real,
        standIns: { pinned, given },
        files: { ofRun: earlier.id },
        setup: setup && { flow: setup.flow, script: setup.script },
      });
      return reply.status(201).send(run);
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
