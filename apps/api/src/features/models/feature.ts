import type { Feature } from '../../platform/http/feature.ts';
import { defaultProviderRoutes } from './default-routes.ts';
import type { ModelDeps } from './deps.ts';
import { providerRoutes } from './provider-routes.ts';

export function modelsFeature(deps: ModelDeps): Feature {
  return {
    routes(app) {
      defaultProviderRoutes(app, deps);
      providerRoutes(app, deps);
    },
  };
}
