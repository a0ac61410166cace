import type { Feature } from '../../platform/http/feature.ts';
import type { CostDeps } from './deps.ts';
import { priceRoutes } from './price-routes.ts';
import { spendingRoutes } from './spending-routes.ts';

export function costsFeature(deps: CostDeps): Feature {
  return {
    routes(app) {
      priceRoutes(app, deps);
      spendingRoutes(app, deps);
    },
  };
}
