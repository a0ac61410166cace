import { forgetValueSchema, keyedValuesQuerySchema, keyedValuesSchema, USERS_PAGE } from '@signalbox/contracts/users';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { App } from '../../platform/http/app.ts';
import type { UserDeps } from './deps.ts';
import { heldValues } from './held-values.ts';

export function memoryRoutes(app: App, { db }: UserDeps): void {
  const config = { access: 'admin' } as const;

  app.get(
    '/api/memory',
    { config, schema: { querystring: keyedValuesQuerySchema, response: { 200: keyedValuesSchema } } },
    async ({ query }) => {
      // Prisma hands LIKE's wildcards on as they are.
      const contains = query.search.replace(/[\\%_]/g, '\\$&');
      const where = { ownerKind: 'key', owner: { contains, mode: 'insensitive' } } as const;
      return { values: await heldValues(db, where, USERS_PAGE), count: await db.memoryValue.count({ where }) };
    },
  );

  app.post('/api/memory/forget', { config, schema: { body: forgetValueSchema } }, async (request, reply) => {
    const { flowId, ownerKind, name } = request.body;
    await db.$transaction(async (tx) => {
      if ((await tx.memoryValue.deleteMany({ where: request.body })).count === 0) return;
      const flow = await tx.flow.findUniqueOrThrow({ where: { id: flowId }, select: { name: true } });
      // A key may be an e-mail address, so the entry doesn't name the owner.
      const about = { subject: flow.name, subjectId: flowId, details: { name, of: ownerKind } };
      await recordAudit(tx, { actor: personOf(request), action: 'memory.forgotten', ...about });
    });
    return reply.status(204).send();
  });
}
