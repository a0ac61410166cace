import { Readable } from 'node:stream';
import type { LogEntry } from '@signalbox/contracts/run-log';
import type { RunSummary } from '@signalbox/contracts/runs';
import {
  afterQuerySchema,
  runEventsSchema,
  runFilterSchema,
  runFlowSchema,
  runPageSchema,
  runResultSchema,
  waitQuerySchema,
} from '@signalbox/contracts/runs';
import { callerOf } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { listRuns } from '../../runtime/log/list-runs.ts';
import { logPages } from '../../runtime/log/read-log.ts';
import { readSubject } from '../../runtime/log/summaries.ts';
import type { RunDeps } from './deps.ts';
import { PEOPLE_AND_KEYS as config, runParams as params } from './params.ts';
import { rewiredVersions } from './rewired-versions.ts';

export function readRoutes(app: App, deps: RunDeps): void {
  const { db, runs, programs } = deps;

  app.get(
    '/api/flows/:id/runs',
    {
      config,
      schema: {
        tags: ['Runs'],
        summary: "List a flow's runs, newest first",
        params: idParams,
        querystring: runFilterSchema,
        response: { 200: runPageSchema },
      },
    },
    async (request) => {
      const { params, query } = request;
      const page = await listRuns(
        db,
        callerOf(request),
        params.id,
        query,
        await rewiredVersions(deps, params.id, query),
      );
      if (page.runs.length === 0 && (await db.flow.count({ where: params })) === 0) notFound('flow');
      return page;
    },
  );

  app.get(
    '/api/runs/:runId',
    {
      config,
      schema: {
        tags: ['Runs'],
        summary: 'Read a run',
        params,
        querystring: waitQuerySchema,
        response: { 200: runResultSchema },
      },
    },
    async ({ params, query }, reply) =>
      runs.resultOf(await runs.atRest(params.runId, waitSignal(deps, reply, query.wait))),
  );

  app.get(
    '/api/runs/:runId/events',
    {
      config,
      schema: {
        tags: ['Runs'],
        summary: "Read a run's log",
        params,
        querystring: afterQuerySchema,
        response: { 200: runEventsSchema },
      },
    },
    async ({ params: { runId }, query }, reply) => {
      const json = logAsJson(await runs.summary(runId), logPages(deps.database.pool, runId, query.after));
      return reply.type('application/json; charset=utf-8').send(Readable.from(json, { objectMode: false }) as never);
    },
  );

  app.get(
    '/api/runs/:runId/flow',
    { config: { access: 'tester' }, schema: { params, response: { 200: runFlowSchema } } },
    async (request) => {
      const { compiled, called } = await programs.ofPastRun(await readSubject(db, request.params.runId));
      const hidden = await hiddenFlowIds(db, callerOf(request));
      const shown = [...called].filter(([, { flowId }]) => !hidden.includes(flowId));
      return { flow: compiled.flow, called: shown.map(([name, { document }]) => ({ name, flow: document })) };
    },
  );
}

/** A page at a time, as a log may be too large to hold as one text. */
async function* logAsJson(run: RunSummary, pages: AsyncIterable<LogEntry[]>): AsyncGenerator<string> {
  let before = `{"run":${JSON.stringify(run)},"entries":[`;
  for await (const entries of pages) {
    yield before + JSON.stringify(entries).slice(1, -1);
    before = ',';
  }
  yield ']}';
}
