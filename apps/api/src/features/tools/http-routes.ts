import { allowedHostSchema, saveCredentialSchema, slugParamsSchema } from '@signalbox/contracts/tools';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { App } from '../../platform/http/app.ts';
import { HOSTS_CHANGED } from './allowed-hosts.ts';
import type { ToolDeps } from './deps.ts';
import { saveConnection } from './oauth/connections.ts';

/** The private hosts that tools may call, and the credentials that the HTTP tool signs in with. */
export function httpRoutes(app: App, { db, pubsub, secrets }: ToolDeps): void {
  const config = { access: 'admin' } as const;

  app.put('/api/tools/hosts/:host', { config, schema: { params: allowedHostSchema } }, async (request, reply) => {
    const { host } = request.params;
    await db.$transaction(async (tx) => {
      await tx.allowedHost.createMany({ data: { host }, skipDuplicates: true });
      await recordAudit(tx, { actor: personOf(request), action: 'host.allowed', subject: host });
    });
    pubsub.publish(HOSTS_CHANGED);
    return reply.status(204).send();
  });

  app.delete('/api/tools/hosts/:host', { config, schema: { params: allowedHostSchema } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { host } = await tx.allowedHost.delete({ where: request.params });
      await recordAudit(tx, { actor: personOf(request), action: 'host.removed', subject: host });
    });
    pubsub.publish(HOSTS_CHANGED);
    return reply.status(204).send();
  });

  app.put(
    '/api/tools/credentials/:slug',
    { config, schema: { params: slugParamsSchema, body: saveCredentialSchema } },
    async (request, reply) => {
      const name = request.params.slug;
      const { secret, oauth: given, ...fields } = request.body;
      const oauth = fields.kind === 'oauth' && given ? { ...given, target: fields.host } : undefined;
      const update = { ...fields, sealedSecret: secret && !oauth ? secrets.seal(secret) : null };
      const details = {
        ...fields,
        ...(oauth && { grant: oauth.grant, tokenUrl: oauth.tokenUrl, scopes: oauth.scopes }),
      };
      await db.$transaction(async (tx) => {
        await tx.credential.upsert({ where: { name }, create: { name, ...update }, update });
        await saveConnection(tx, secrets, { kind: 'credential', slug: name }, oauth);
        await recordAudit(tx, { actor: personOf(request), action: 'credential.saved', subject: name, details });
      });
      return reply.status(204).send();
    },
  );

  app.delete(
    '/api/tools/credentials/:slug',
    { config, schema: { params: slugParamsSchema } },
    async (request, reply) => {
      await db.$transaction(async (tx) => {
        const { name } = await tx.credential.delete({ where: { name: request.params.slug } });
        await recordAudit(tx, { actor: personOf(request), action: 'credential.removed', subject: name });
      });
      return reply.status(204).send();
    },
  );
}
