import {
  finishSignInSchema,
  oauthOwnerSchema,
  signInAddressSchema,
  signInPathOf,
  slugParamsSchema,
  testResultSchema,
} from '@signalbox/contracts/tools';
import { clientMetadataOf } from '@signalbox/providers/oauth/mcp-discovery';
import { CallProblem } from '@signalbox/providers/problem';
import { personOf } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { testResultOf } from '../../platform/http/test-result.ts';
import type { ToolDeps } from './deps.ts';
import { readTools } from './mcp-servers.ts';
import { beginSignIn, clientDocumentPathOf, finishSignIn } from './oauth/sign-ins.ts';

/** A provider sends the admin back to the page, which hands the answer in here. So no GET changes anything. */
export function oauthRoutes(app: App, deps: ToolDeps): void {
  const { db, secrets, settings, toolbox } = deps;
  const oauth = { db, secrets, network: () => toolbox.network() };
  const config = { access: 'admin' } as const;
  const response = { 200: testResultSchema };

  // A provider reads this. It is the same for any slug, so it doesn't tell which servers there are.
  app.get(
    clientDocumentPathOf(':slug'),
    { config: { access: 'anyone' }, schema: { params: slugParamsSchema } },
    (request) => {
      const { slug } = request.params;
      const origin = settings.publicUrl ?? `https://${request.host}`;
      const metadata = clientMetadataOf(origin + signInPathOf({ kind: 'server', slug }));
      return { client_id: origin + clientDocumentPathOf(slug), ...metadata };
    },
  );

  app.post(
    '/api/tools/sign-ins',
    { config, schema: { body: oauthOwnerSchema, response: { 200: signInAddressSchema } } },
    async (request) => {
      // The guard has checked that the page's origin is ours, and the admin's session is there.
      const origin = settings.publicUrl ?? request.headers.origin ?? `${request.protocol}://${request.host}`;
      try {
        return { url: await beginSignIn(oauth, request.body, personOf(request), origin) };
      } catch (thrown) {
        throw thrown instanceof CallProblem ? new ApiError(409, thrown.message) : thrown;
      }
    },
  );

  app.post(
    '/api/tools/sign-ins/finish',
    { config, schema: { body: finishSignInSchema, response } },
    async (request) => {
      const { query, ...owner } = request.body;
      const result = await testResultOf(async () => {
        await finishSignIn(oauth, owner, personOf(request), new URLSearchParams(query));
        return `The credential "${owner.slug}" is signed in.`;
      });
      if (!result.ok || owner.kind === 'credential') return result;
      return readTools(deps, (await db.mcpServer.findUnique({ where: { slug: owner.slug } })) ?? notFound('server'));
    },
  );

  app.post(
    '/api/tools/credentials/:slug/check',
    { config, schema: { params: slugParamsSchema, response } },
    async ({ params: { slug } }) => {
      const { id } =
        (await db.oAuthConnection.findUnique({ where: { credentialName: slug } })) ?? notFound('OAuth credential');
      return testResultOf(async () => {
        await toolbox.tokens.sourceOf(id, `The credential "${slug}"`)();
        return `The credential "${slug}" has a token.`;
      });
    },
  );
}
