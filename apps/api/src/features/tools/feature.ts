import type { Feature } from '../../platform/http/feature.ts';
import { accountRoutes } from './account-routes.ts';
import { catalogueRoutes } from './catalogue-routes.ts';
import type { ToolDeps } from './deps.ts';
import { httpRoutes } from './http-routes.ts';
import { mcpRoutes } from './mcp-routes.ts';
import { oauthRoutes } from './oauth-routes.ts';
import { whatsAppRoutes } from './whatsapp-routes.ts';

export function toolsFeature(deps: ToolDeps): Feature {
  return {
    routes(app) {
      catalogueRoutes(app, deps);
      httpRoutes(app, deps);
      whatsAppRoutes(app, deps);
      accountRoutes(app, deps);
      mcpRoutes(app, deps);
      oauthRoutes(app, deps);
    },
  };
}
