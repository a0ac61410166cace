import { deployListSchema, pulledFlowSchema, pushedSchema, pushSchema } from '@signalbox/contracts/deploy';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { callerOf } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { idParams } from '../../platform/http/params.ts';
import type { DeployDeps } from './deps.ts';
import { push } from './push.ts';
import { lastPushOf } from './server-changes.ts';

const config = { access: 'deploy-key' } as const;
const tags = ['Deploy'];

/** The server's side of `signalbox pull` and `signalbox push`. */
export function deployFeature(deps: DeployDeps): Feature {
  return { routes: (app) => deployRoutes(app, deps) };
}

function deployRoutes(app: App, deps: DeployDeps): void {
  const { db, flows } = deps;

  app.get(
    '/api/deploy/flows',
    { config, schema: { tags, summary: 'List the flows to pull', response: { 200: deployListSchema } } },
    async (request) => {
      const where = visibleFlows(callerOf(request));
      return { flows: await db.flow.findMany({ where, select: { id: true, slug: true }, orderBy: { slug: 'asc' } }) };
    },
  );

  app.get(
    '/api/flows/:id/pull',
    {
      config,
      schema: {
        tags,
        summary: "Read a flow's draft and published version",
        params: idParams,
        response: { 200: pulledFlowSchema },
      },
    },
    async (request) => {
      const row = (await db.flow.findUnique({ where: request.params })) ?? notFound('flow');
      return {
        draft: JSON.parse(row.draft),
        published: row.publishedVersion ? (await flows.version(row.id, row.publishedVersion)).document : null,
        lastPushed: lastPushOf(row)?.draft ?? null,
      };
    },
  );

  app.post(
    '/api/deploy/push',
    {
      config,
      bodyLimit: SERVER_LIMITS.flowRequestBytes,
      schema: {
        tags,
        summary: 'Create or update flows by their slugs, all or none',
        description: 'A refusal has the code `push-refused`, and the same answer as its details.',
        body: pushSchema,
        response: { 200: pushedSchema },
      },
    },
    async (request) => {
      const pushed = await push(deps, callerOf(request), request.body);
      if (pushed.applied || request.body.dryRun) return pushed;
      const [first] = pushed.flows.flatMap(({ slug, refusals }) =>
        refusals.map(({ message }) => `${slug}: ${message}`),
      );
      throw new ApiError(409, `Nothing was pushed. ${first}`, { code: 'push-refused', details: pushed });
    },
  );
}
