import { templatesSchema } from '@signalbox/contracts/flows';
import type { Feature } from '../../platform/http/feature.ts';
import { deleteRoutes } from './delete-routes.ts';
import type { FlowDeps } from './deps.ts';
import { draftRoutes } from './draft-routes.ts';
import { readExamples, seedExamples } from './examples.ts';
import { deleteUncalledVersions } from './kept-versions.ts';
import { publishRoutes } from './publish-routes.ts';
import { versionRoutes } from './version-routes.ts';

export function flowsFeature(deps: FlowDeps): Feature {
  return {
    routes(app) {
      draftRoutes(app, deps);
      versionRoutes(app, deps);
      publishRoutes(app, deps);
      deleteRoutes(app, deps);
      app.get(
        '/api/templates',
        { config: { access: 'tester' }, schema: { response: { 200: templatesSchema } } },
        async () => ({
          templates: await readExamples(),
        }),
      );
    },
    async start() {
      if (deps.duties.serves && deps.settings.examples) await seedExamples(deps);
      deps.timer.add({
        name: 'Deleting the versions of deleted flows',
        everyMs: 3_600_000,
        run: () => deleteUncalledVersions(deps.db),
      });
    },
  };
}
