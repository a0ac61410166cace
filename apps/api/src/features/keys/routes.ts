import { type ApiKey, apiKeysSchema, createdApiKeySchema, newApiKeySchema } from '@signalbox/contracts/keys';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { ApiKey as Row } from '../../platform/database/generated/client.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import type { KeyDeps } from './deps.ts';

export const KEY_PREFIX = 'sbk_';

export function keyRoutes(app: App, { db, access }: KeyDeps): void {
  const config = { access: 'admin' } as const;

  app.get('/api/keys', { config, schema: { response: { 200: apiKeysSchema } } }, async () => ({
    keys: (await db.apiKey.findMany({ orderBy: { createdAt: 'desc' } })).map(present),
  }));

  app.post(
    '/api/keys',
    { config, schema: { body: newApiKeySchema, response: { 201: createdApiKeySchema } } },
    async (request, reply) => {
      const actor = personOf(request);
      const { token, hash, hint } = newToken(KEY_PREFIX);
      const row = await db.$transaction(async (tx) => {
        const row = await tx.apiKey.create({ data: { ...request.body, hash, hint, createdBy: actor.name } });
        await recordAudit(tx, { actor, action: 'key.created', subject: row.name, subjectId: row.id });
        return row;
      });
      return reply.status(201).send({ ...present(row), key: token });
    },
  );

  app.delete('/api/keys/:id', { config, schema: { params: idParams } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { id, name } = await tx.apiKey.delete({ where: request.params });
      await recordAudit(tx, { actor: personOf(request), action: 'key.revoked', subject: name, subjectId: id });
    });
    access.changed();
    return reply.status(204).send();
  });
}

function present({ id, name, hint, createdAt, createdBy, lastUsedAt }: Row): ApiKey {
  return {
    id,
    name,
    hint,
    createdAt: createdAt.toISOString(),
    createdBy,
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
