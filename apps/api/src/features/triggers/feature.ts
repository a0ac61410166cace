import type { Feature } from '../../platform/http/feature.ts';
import { leaveBodiesUnread } from '../../platform/webhooks/raw-body.ts';
import { RUN_WENT_WRONG } from '../../runtime/log/topics.ts';
import type { TriggerDeps } from './deps.ts';
import { fireFailures } from './fire-failures.ts';
import { triggerRoutes } from './routes.ts';
import { secretRoutes } from './secret-routes.ts';
import { listeningRoutes, testAddressRoute } from './test-call-routes.ts';
import { deleteExpiredTestCalls } from './test-calls.ts';
import { webhookRoutes } from './webhooks.ts';

export function triggersFeature(deps: TriggerDeps): Feature {
  return {
    routes(app) {
      triggerRoutes(app, deps);
      secretRoutes(app, deps);
      listeningRoutes(app, deps);
      app.register(async (scope) => {
        leaveBodiesUnread(scope);
        webhookRoutes(scope, deps);
        testAddressRoute(scope, deps);
      });
    },
    start() {
      deps.timer.add({ name: 'Deleting old test calls', everyMs: 60_000, run: () => deleteExpiredTestCalls(deps) });
      deps.timer.add({
        name: 'Firing failure triggers',
        everyMs: 30_000,
        wakeOn: [RUN_WENT_WRONG],
        run: () => fireFailures(deps),
      });
    },
  };
}
