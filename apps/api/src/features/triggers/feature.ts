import type { Feature } from '../../platform/http/feature.ts';
import { RUN_WENT_WRONG } from '../../runtime/log/topics.ts';
import type { TriggerDeps } from './deps.ts';
import { fireFailures } from './fire-failures.ts';
import { triggerRoutes } from './routes.ts';
import { webhookRoutes } from './webhooks.ts';

export function triggersFeature(deps: TriggerDeps): Feature {
  return {
    routes(app) {
      triggerRoutes(app, deps);
      webhookRoutes(app, deps);
    },
    start() {
      deps.timer.add({
        name: 'Firing failure triggers',
        everyMs: 30_000,
        wakeOn: [RUN_WENT_WRONG],
        run: () => fireFailures(deps),
      });
    },
  };
}
