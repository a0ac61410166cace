import type { Feature } from '../../platform/http/feature.ts';
import type { TriggerDeps } from './deps.ts';
import { triggerRoutes } from './routes.ts';
import { webhookRoutes } from './webhooks.ts';

export function triggersFeature(deps: TriggerDeps): Feature {
  return {
    routes(app) {
      triggerRoutes(app, deps);
      webhookRoutes(app, deps);
    },
  };
}
