import {
  catalogueSchema,
  safeToRepeatSchema,
  type ToolSettings,
  testResultSchema,
  toolSettingsSchema,
  toolTestSchema,
} from '@signalbox/contracts/tools';
import { RUN_LIMITS } from '@signalbox/graph';
import { allowedHostsIn } from '@signalbox/providers/environment';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { testResultOf } from '../../platform/http/test-result.ts';
import { readCatalogue } from './catalogue.ts';
import type { ToolDeps } from './deps.ts';
import { listMcpServers } from './mcp-servers.ts';
import { splitToolName } from './mcp-tools.ts';
import { viewOf } from './oauth/connections.ts';
import { readOutcomes } from './outcomes.ts';
import { tryTool } from './try-tool.ts';
import { savedWhatsApp } from './whatsapp-account.ts';

/** Room for the largest file, in Base64. */
const TEST_BYTES = Math.ceil(RUN_LIMITS.fileBytes * 1.4);

export function catalogueRoutes(app: App, deps: ToolDeps): void {
  const { db, toolbox } = deps;
  const config = { access: 'admin' } as const;

  app.get('/api/tools', { config: { access: 'tester' }, schema: { response: { 200: catalogueSchema } } }, (request) =>
    readCatalogue(deps, personOf(request)),
  );

  app.get('/api/tools/settings', { config, schema: { response: { 200: toolSettingsSchema } } }, () =>
    readSettings(deps),
  );

  app.post(
    '/api/tools/test',
    { config, bodyLimit: TEST_BYTES, schema: { body: toolTestSchema, response: { 200: testResultSchema } } },
    async (request) => {
      const tool = (await toolbox.find(request.body.tool)) ?? notFound('tool');
      // The call is real and passes no policy, so it is on record before it is made.
      await recordAudit(db, { actor: personOf(request), action: 'tool.tested', subject: tool.name });
      return testResultOf(() => tryTool(tool, request.body));
    },
  );

  app.put('/api/tools/safe-to-repeat', { config, schema: { body: safeToRepeatSchema } }, async (request, reply) => {
    const { tool, safeToRepeat } = request.body;
    const serverSlug_name = splitToolName(tool) ?? notFound('tool');
    await db.$transaction(async (tx) => {
      const { serverSlug: apiSlug, name } = serverSlug_name;
      const imported = await tx.importedOperation.updateMany({ where: { apiSlug, name }, data: { safeToRepeat } });
      if (imported.count === 0) await tx.mcpTool.update({ where: { serverSlug_name }, data: { safeToRepeat } });
      await recordAudit(tx, {
        actor: personOf(request),
        action: 'tool.marked',
        subject: tool,
        details: { safeToRepeat },
      });
    });
    return reply.status(204).send();
  });
}

async function readSettings({ db, env, settings, toolbox }: ToolDeps): Promise<ToolSettings> {
  const credentials = await db.credential.findMany({
    omit: { sealedSecret: true },
    include: { oauth: true },
    orderBy: { name: 'asc' },
  });
  const fixed = allowedHostsIn(env);
  const { allowedHosts } = await toolbox.network();
  const account = await savedWhatsApp.read(db);
  const callFailed = (await readOutcomes(db)).get('whatsapp');
  const problem = callFailed === false ? null : (account?.problem ?? (callFailed ? 'Its latest call failed.' : null));
  return {
    allowedHosts: [...new Set(allowedHosts)].sort().map((host) => ({ host, fromEnvironment: fixed.includes(host) })),
    credentials: credentials.map(({ oauth, ...credential }) => ({ ...credential, oauth: viewOf(oauth) })),
    publicUrl: settings.publicUrl,
    whatsApp: account ? { baseUrl: account.baseUrl, phoneNumberId: account.phoneNumberId, problem } : null,
    servers: await listMcpServers(db),
    stdioAllowed: toolbox.stdioAllowed,
  };
}
