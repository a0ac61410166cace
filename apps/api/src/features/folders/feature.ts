import { healthListSchema } from '@signalbox/contracts/flow-health';
import { personOf } from '../../platform/access/caller.ts';
import type { Feature } from '../../platform/http/feature.ts';
import type { FolderDeps } from './deps.ts';
import { folderRoutes } from './folder-routes.ts';
import { readHealth } from './health.ts';
import { labelRoute } from './label-route.ts';
import { moveRoute } from './move-route.ts';

/** What helps to find one's way among many flows: folders, tags, owners and health. */
export function foldersFeature(deps: FolderDeps): Feature {
  return {
    routes(app) {
      folderRoutes(app, deps);
      moveRoute(app, deps);
      labelRoute(app, deps);
      app.get(
        '/api/flow-health',
        { config: { access: 'tester' }, schema: { response: { 200: healthListSchema } } },
        (request) => readHealth(deps, personOf(request)),
      );
    },
  };
}
