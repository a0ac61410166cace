import type { Feature } from '../../platform/http/feature.ts';
import { callerRoute } from './caller-route.ts';
import { cancelRoutes } from './cancel-routes.ts';
import type { RunDeps } from './deps.ts';
import { feedRoute } from './feed-route.ts';
import { previewRoutes } from './preview-routes.ts';
import { readRoutes } from './read-routes.ts';
import { enforceRetention, retentionRoutes } from './retention.ts';
import { retryRoutes } from './retry-routes.ts';
import { skipRoute } from './skip-route.ts';
import { startRoutes } from './start-routes.ts';

export function runsFeature(deps: RunDeps): Feature {
  return {
    routes(app) {
      startRoutes(app, deps);
      retryRoutes(app, deps);
      cancelRoutes(app, deps);
      skipRoute(app, deps);
      readRoutes(app, deps);
      callerRoute(app, deps);
      feedRoute(app, deps);
      previewRoutes(app, deps);
      retentionRoutes(app, deps);
    },
    start: () => enforceRetention(deps),
  };
}
