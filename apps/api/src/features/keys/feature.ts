import type { Feature } from '../../platform/http/feature.ts';
import type { KeyDeps } from './deps.ts';
import { keyRoutes } from './routes.ts';

export function keysFeature(deps: KeyDeps): Feature {
  return { routes: (app) => keyRoutes(app, deps) };
}
