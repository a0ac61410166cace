import type { Feature } from '../../platform/http/feature.ts';
import type { VariableDeps } from './deps.ts';
import { variableRoutes } from './routes.ts';

export function variablesFeature(deps: VariableDeps): Feature {
  return { routes: (app) => variableRoutes(app, deps) };
}
