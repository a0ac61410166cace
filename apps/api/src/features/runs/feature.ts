import type { Feature } from '../../platform/context.ts';
import { Programs } from '../../runtime/programs/programs.ts';
import { Requests } from '../../runtime/requests/requests.ts';
import { Runs } from '../../runtime/runs/runs.ts';
import { previewRoutes } from './preview-routes.ts';
import { readRoutes } from './read-routes.ts';
import { enforceRetention, retentionRoutes } from './retention.ts';
import { startRoutes } from './start-routes.ts';

declare module '../../platform/context.ts' {
  interface Context {
    programs: Programs;
    runs: Runs;
    requests: Requests;
  }
}

export const runsFeature: Feature = {
  setup(context) {
    context.programs = new Programs(context.flows);
    context.runs = new Runs(context);
    context.requests = new Requests(context);
  },
  routes(app, context) {
    startRoutes(app, context);
    readRoutes(app, context);
    previewRoutes(app, context);
    retentionRoutes(app, context);
  },
  start: enforceRetention,
};
