import {
  type ApiKey,
  apiKeysSchema,
  createdApiKeySchema,
  type KeyScope,
  newApiKeySchema,
} from '@signalbox/contracts/keys';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { ApiKey as Row } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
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
      const { name, flowIds, expiresAt } = request.body;
      if (expiresAt && Date.parse(expiresAt) <= Date.now()) {
        throw new ApiError(400, 'Choose a time in the future.', { field: 'expiresAt' });
      }
      const { token, hash, hint } = newToken(KEY_PREFIX);
      const row = await db.$transaction(async (tx) => {
        const flows = await tx.flow.findMany({
          where: { id: { in: flowIds ?? [] } },
          select: { id: true, slug: true },
        });
        if (flows.length < new Set(flowIds).size) notFound('flow');
        const scopes = [...new Set(request.body.scopes)];
        const limits = { scopes, expiresAt, isLimited: Boolean(flowIds), flowIds: flows.map(({ id }) => id) };
        const row = await tx.apiKey.create({ data: { name, ...limits, hash, hint, createdBy: actor.name } });
        const details = { scopes, expiresAt, flows: flowIds && flows.map(({ slug }) => slug) };
        await recordAudit(tx, { actor, action: 'key.created', subject: name, subjectId: row.id, details });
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

function present(row: Row): ApiKey {
  const { id, name, hint, createdAt, createdBy, lastUsedAt } = row;
  return {
    id,
    name,
    hint,
    scopes: row.scopes as KeyScope[],
    flowIds: row.isLimited ? row.flowIds : null,
    expiresAt: row.expiresAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
    createdBy,
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
