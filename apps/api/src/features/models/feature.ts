import type { Feature } from '../../platform/http/feature.ts';
import { defaultProviderRoutes } from './default-routes.ts';
import type { ModelDeps } from './deps.ts';
import { providerRoutes } from './provider-routes.ts';
import { speechModelRoutes } from './speech-model-routes.ts';

export function modelsFeature(deps: ModelDeps & { stopping: AbortSignal }): Feature {
  return {
    routes(app) {
      defaultProviderRoutes(app, deps);
      providerRoutes(app, deps);
      speechModelRoutes(app, deps);
    },
  };
}
