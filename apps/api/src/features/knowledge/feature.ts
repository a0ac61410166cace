import type { Feature } from '../../platform/http/feature.ts';
import { baseRoutes } from './base-routes.ts';
import type { KnowledgeDeps } from './deps.ts';
import { fileRoutes } from './file-routes.ts';
import { Indexer } from './indexing.ts';
import { indexingRoutes } from './indexing-routes.ts';
import { publicFileRoutes } from './public-routes.ts';

export function knowledgeFeature(deps: KnowledgeDeps): Feature {
  const indexer = new Indexer(deps);
  return {
    async routes(app) {
      baseRoutes(app, deps);
      indexingRoutes(app, deps);
      publicFileRoutes(app, deps);
      await fileRoutes(app, deps);
    },
    start() {
      if (deps.duties.works) indexer.start();
    },
    stop: () => indexer.stop(),
  };
}
