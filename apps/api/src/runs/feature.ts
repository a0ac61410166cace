import type { Feature } from '../context.ts';
import { Programs } from './programs.ts';
import { Requests } from './requests/requests.ts';
import { enforceRetention, retentionRoutes } from './retention.ts';
import { previewRoutes } from './routes/preview-routes.ts';
import { readRoutes } from './routes/read-routes.ts';
import { startRoutes } from './routes/start-routes.ts';
import { Runs } from './runs.ts';

declare module '../context.ts' {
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
