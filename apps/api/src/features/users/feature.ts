import type { Feature } from '../../platform/http/feature.ts';
import type { UserDeps } from './deps.ts';
import { memoryRoutes } from './memory-routes.ts';
import { userRoutes } from './user-routes.ts';

export function usersFeature(deps: UserDeps): Feature {
  return {
    routes(app) {
      userRoutes(app, deps);
      memoryRoutes(app, deps);
    },
  };
}
