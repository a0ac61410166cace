import type { Feature } from '../../platform/http/feature.ts';
import { baseRoutes } from './base-routes.ts';
import type { KnowledgeDeps } from './deps.ts';
import { fileRoutes } from './file-routes.ts';

export function knowledgeFeature(deps: KnowledgeDeps): Feature {
  return {
    async routes(app) {
      baseRoutes(app, deps);
      await app.register(async (scope) => fileRoutes(scope, deps));
    },
  };
}
