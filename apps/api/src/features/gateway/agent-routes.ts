import {
  addGatewayAgentSchema,
  agentKeySchema,
  type GatewayAgent,
  gatewayAgentSchema,
} from '@signalbox/contracts/gateway';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { GatewayAgent as Row } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import type { Posted } from '../../runtime/log/commands.ts';
import { withdrawRequestsOf } from '../../runtime/requests/withdraw.ts';
import { REVIEWS_CHANGED } from '../reviews/topics.ts';
import { AGENT_KEY_PREFIX } from './agents.ts';
import type { GatewayDeps } from './deps.ts';

export function agentRoutes(app: App, { db, access, runs, pubsub }: GatewayDeps): void {
  const config = { access: 'admin' } as const;
  const params = slugParamsSchema;
  const announceLostKey = async (withdrawals: Posted[]): Promise<void> => {
    access.changed();
    pubsub.publish(REVIEWS_CHANGED);
    for (const posted of withdrawals) await runs.deliver(posted, { isUrgent: true });
  };

  app.get(
    '/api/gateway/agents',
    { config: { access: 'tester' }, schema: { response: { 200: gatewayAgentSchema.array() } } },
    async () => (await db.gatewayAgent.findMany({ orderBy: { slug: 'asc' } })).map(present),
  );

  app.post(
    '/api/gateway/agents',
    { config, schema: { body: addGatewayAgentSchema, response: { 201: agentKeySchema } } },
    async (request, reply) => {
      const { slug, name } = request.body;
      const { token, hash, hint } = newToken(AGENT_KEY_PREFIX);
      const row = await db.$transaction(async (tx) => {
        if (await tx.gatewayAgent.findUnique({ where: { slug } })) {
          throw new ApiError(409, `There is already an agent with the slug "${slug}".`, { field: 'slug' });
        }
        await recordAudit(tx, { actor: personOf(request), action: 'agent.registered', subject: name, subjectId: slug });
        return tx.gatewayAgent.create({ data: { slug, name, keyHash: hash, keyHint: hint } });
      });
      return reply.status(201).send({ ...present(row), key: token });
    },
  );

  app.post(
    '/api/gateway/agents/:slug/key',
    { config, schema: { params, response: { 200: agentKeySchema } } },
    async (request) => {
      const { token, hash, hint } = newToken(AGENT_KEY_PREFIX);
      const actor = personOf(request);
      const { row, withdrawals } = await db.$transaction(async (tx) => {
        const row = await tx.gatewayAgent.update({ where: request.params, data: { keyHash: hash, keyHint: hint } });
        await recordAudit(tx, { actor, action: 'agent.key-replaced', subject: row.name, subjectId: row.slug });
        return { row, withdrawals: await withdrawRequestsOf(tx, row.id, actor, 'Its key was revoked and replaced.') };
      });
      await announceLostKey(withdrawals);
      return { ...present(row), key: token };
    },
  );

  app.delete('/api/gateway/agents/:slug', { config, schema: { params } }, async (request, reply) => {
    const actor = personOf(request);
    const withdrawals = await db.$transaction(async (tx) => {
      const { id, slug, name } = await tx.gatewayAgent.delete({ where: request.params });
      await recordAudit(tx, { actor, action: 'agent.removed', subject: name, subjectId: slug });
      return withdrawRequestsOf(tx, id, actor, 'Its agent was removed.');
    });
    await announceLostKey(withdrawals);
    return reply.status(204).send();
  });
}

function present({ slug, name, keyHint, createdAt }: Row): GatewayAgent {
  return { slug, name, keyHint, createdAt: createdAt.toISOString() };
}
