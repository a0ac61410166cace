import type { Feature } from '../../platform/http/feature.ts';
import type { AccountDeps } from './deps.ts';
import { invitationRoutes } from './invitation-routes.ts';
import { peopleRoutes } from './people-routes.ts';
import { sessionRoutes } from './session-routes.ts';
import { setupRoutes } from './setup.ts';

export function accountsFeature(deps: AccountDeps): Feature {
  return {
    routes(app) {
      sessionRoutes(app, deps);
      setupRoutes(app, deps);
      peopleRoutes(app, deps);
      invitationRoutes(app, deps);
    },
  };
}
