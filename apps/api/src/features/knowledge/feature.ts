import type { Feature } from '../../platform/context.ts';
import { baseRoutes } from './base-routes.ts';
import { fileRoutes } from './file-routes.ts';

export const knowledgeFeature: Feature = {
  async routes(app, context) {
    baseRoutes(app, context);
    await app.register(async (scope) => fileRoutes(scope, context));
  },
};
