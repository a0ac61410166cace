import { templatesSchema } from '@signalbox/contracts/flows';
import type { Feature } from '../../platform/context.ts';
import { every } from '../../platform/timer/timer.ts';
import { deleteRoutes } from './delete-routes.ts';
import { draftRoutes } from './draft-routes.ts';
import { readExamples, seedExamples } from './examples.ts';
import { FlowStore } from './flow-store.ts';
import { deleteUncalledVersions } from './kept-versions.ts';
import { presenceRoutes } from './presence.ts';
import { publishRoutes } from './publish-routes.ts';
import { versionRoutes } from './version-routes.ts';

declare module '../../platform/context.ts' {
  interface Context {
    flows: FlowStore;
  }
}

declare module '../../platform/pubsub/postgres-channel.ts' {
  interface Topics {
    /** The flow was published, activated, rolled back, unpublished or deleted. */
    'published-changed': { flowId: string };
  }
}

export const flowsFeature: Feature = {
  async setup(context) {
    context.flows = new FlowStore(context.db);
    if (context.duties.serves && context.settings.examples) await seedExamples(context.db);
  },
  routes(app, context) {
    draftRoutes(app, context);
    versionRoutes(app, context);
    publishRoutes(app, context);
    deleteRoutes(app, context);
    presenceRoutes(app, context);
    app.get(
      '/api/templates',
      { config: { access: 'tester' }, schema: { response: { 200: templatesSchema } } },
      async () => ({
        templates: await readExamples(),
      }),
    );
  },
  start(context) {
    const job = { name: 'Deleting the versions of deleted flows', pauseMs: 3_600_000 };
    void every(context, job, () => deleteUncalledVersions(context.db));
  },
};
