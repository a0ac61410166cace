import {
  addMcpServerSchema,
  type SaveMcpServer,
  saveMcpServerSchema,
  slugParamsSchema,
  testResultSchema,
} from '@signalbox/contracts/tools';
import type { McpAddress } from '@signalbox/providers/tools/mcp-session';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { McpServer } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { enterAgain, requireSameServer } from '../../platform/secrets/kept-secret.ts';
import type { ToolDeps } from './deps.ts';
import { readTools } from './mcp-servers.ts';
import { saveConnection, settingsOf } from './oauth/connections.ts';
import { claimSlug } from './slugs.ts';
import { STDIO_REFUSED } from './toolbox.ts';

type Columns = Omit<McpServer, 'slug' | 'problem' | 'instructions'>;

/** A server is saved even if its tools can't be read, and the answer says which it was. */
export function mcpRoutes(app: App, deps: ToolDeps): void {
  const { db } = deps;
  const config = { access: 'admin' } as const;
  const params = slugParamsSchema;
  const response = { 200: testResultSchema };

  app.post('/api/tools/servers', { config, schema: { body: addMcpServerSchema, response } }, async (request) => {
    const { slug } = request.body;
    const data = { slug, ...columnsOf(deps, request.body) };
    const server = await db.$transaction(async (tx) => {
      await claimSlug(tx, slug);
      await recordAudit(tx, {
        actor: personOf(request),
        action: 'mcp-server.added',
        subject: data.name,
        subjectId: slug,
      });
      const created = await tx.mcpServer.create({ data });
      await saveSignIn(tx, deps, created, request.body);
      return created;
    });
    return readTools(deps, server);
  });

  app.put(
    '/api/tools/servers/:slug',
    { config, schema: { params, body: saveMcpServerSchema, response } },
    async (request) => {
      const { slug } = request.params;
      const saved = (await db.mcpServer.findUnique({ where: { slug } })) ?? notFound('server');
      const data = { ...columnsOf(deps, request.body), ...keptSecrets(saved, request.body) };
      const server = await db.$transaction(async (tx) => {
        await recordAudit(tx, {
          actor: personOf(request),
          action: 'mcp-server.changed',
          subject: data.name,
          subjectId: slug,
          details: saved.name === data.name ? {} : { renamedFrom: saved.name },
        });
        const updated = await tx.mcpServer.update({ where: { slug }, data });
        await saveSignIn(tx, deps, updated, request.body);
        return updated;
      });
      return readTools(deps, server);
    },
  );

  app.post('/api/tools/servers/:slug/read', { config, schema: { params, response } }, async (request) =>
    readTools(deps, (await db.mcpServer.findUnique({ where: request.params })) ?? notFound('server')),
  );

  app.delete('/api/tools/servers/:slug', { config, schema: { params } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { slug, name } = await tx.mcpServer.delete({ where: request.params });
      await recordAudit(tx, { actor: personOf(request), action: 'mcp-server.removed', subject: name, subjectId: slug });
    });
    return reply.status(204).send();
  });
}

function columnsOf(deps: ToolDeps, { name, address, secrets = {}, timeoutSeconds }: SaveMcpServer): Columns {
  if (address.transport === 'stdio' && !deps.toolbox.stdioAllowed) throw new ApiError(400, STDIO_REFUSED);
  const secretNames = Object.keys(secrets);
  const sealedSecrets = secretNames.length > 0 ? deps.secrets.seal(JSON.stringify(secrets)) : null;
  return { name, address: JSON.stringify(address), secretNames, sealedSecrets, timeoutSeconds };
}

async function saveSignIn(
  tx: Transaction,
  deps: ToolDeps,
  server: McpServer,
  { address, oauth }: SaveMcpServer,
): Promise<void> {
  const owner = { kind: 'server', slug: server.slug } as const;
  if (address.transport === 'stdio') {
    if (oauth) throw new ApiError(400, 'A command signs in by its variables, and not by OAuth.', { field: 'oauth' });
    return saveConnection(tx, deps.secrets, owner);
  }
  const kept = oauth === undefined ? await tx.oAuthConnection.findUnique({ where: { serverSlug: server.slug } }) : null;
  const settings = kept ? settingsOf(kept) : oauth;
  if (settings && server.secretNames.some((name) => name.toLowerCase() === 'authorization')) {
    throw new ApiError(400, 'OAuth sends the Authorization header. Remove it from the secret headers.', {
      field: 'secrets',
    });
  }
  await saveConnection(tx, deps.secrets, owner, settings ? { ...settings, target: address.url } : undefined);
}

function keptSecrets(saved: McpServer, { address, secrets }: SaveMcpServer): Partial<Columns> {
  if (secrets || !saved.sealedSecrets) return {};
  const before: McpAddress = JSON.parse(saved.address);
  if (before.transport === 'http' && address.transport === 'http')
    requireSameServer(before.url, address.url, 'secrets');
  else if (saved.address !== JSON.stringify(address)) throw enterAgain('secrets');
  return { secretNames: saved.secretNames, sealedSecrets: saved.sealedSecrets };
}
