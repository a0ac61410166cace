import { afterQuerySchema } from '@signalbox/contracts/runs';
import type { App } from '../../platform/http/app.ts';
import { feedRun } from '../../runtime/feed/feed.ts';
import type { RunDeps } from './deps.ts';
import { PEOPLE_AND_KEYS, runParams } from './params.ts';

export function feedRoute(app: App, deps: RunDeps): void {
  app.get(
    '/api/runs/:runId/feed',
    { websocket: true, config: PEOPLE_AND_KEYS, schema: { params: runParams, querystring: afterQuerySchema } },
    (socket, { params, query }) => feedRun(deps, socket, params.runId, query.after),
  );
}
