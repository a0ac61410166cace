import {
  allRunsFilterSchema,
  allRunsPageSchema,
  overviewQuerySchema,
  overviewSchema,
} from '@signalbox/contracts/overview';
import { callerOf } from '../../platform/access/caller.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { PEOPLE_AND_KEYS } from '../runs/params.ts';
import type { OverviewDeps } from './deps.ts';
import { indexOldRuns } from './index-old-runs.ts';
import { listAllRuns } from './list-all-runs.ts';
import { readOverview } from './read-overview.ts';

/** The runs of all flows together: listed, searched and counted. */
export function overviewFeature(deps: OverviewDeps): Feature {
  return {
    routes(app) {
      app.get(
        '/api/runs',
        {
          config: PEOPLE_AND_KEYS,
          schema: {
            tags: ['Runs'],
            summary: 'List or search the runs of all flows, newest first',
            querystring: allRunsFilterSchema,
            response: { 200: allRunsPageSchema },
          },
        },
        (request) => listAllRuns(deps, callerOf(request), request.query),
      );

      app.get(
        '/api/overview',
        {
          config: { access: 'tester' },
          schema: { querystring: overviewQuerySchema, response: { 200: overviewSchema } },
        },
        (request) => readOverview(deps, callerOf(request), request.query.edges?.split(',')),
      );
    },
    start: () => indexOldRuns(deps),
  };
}
