import type { Feature } from '../../platform/http/feature.ts';
import type { ModelDeps } from './deps.ts';
import { modelRoutes } from './routes.ts';

export function modelsFeature(deps: ModelDeps): Feature {
  return { routes: (app) => modelRoutes(app, deps) };
}
