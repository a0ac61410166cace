import {
  addKnowledgeBaseSchema,
  knowledgeBaseSchema,
  passagesSchema,
  searchSchema,
} from '@signalbox/contracts/knowledge';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { KnowledgeDeps } from './deps.ts';
import { STORED } from './files.ts';
import { searchKnowledge } from './search.ts';

export function baseRoutes(app: App, deps: KnowledgeDeps): void {
  const { db } = deps;
  const config = { access: 'developer' } as const;
  const params = slugParamsSchema;

  app.get(
    '/api/knowledge',
    { config: { access: 'tester' }, schema: { response: { 200: knowledgeBaseSchema.array() } } },
    async () => {
      const bases = await db.knowledgeBase.findMany({
        include: { _count: { select: { files: { where: STORED } } } },
        orderBy: { slug: 'asc' },
      });
      return bases.map(({ _count, ...base }) => ({ ...base, files: _count.files }));
    },
  );

  app.post(
    '/api/knowledge',
    { config, schema: { body: addKnowledgeBaseSchema, response: { 201: knowledgeBaseSchema } } },
    async (request, reply) => {
      const { slug, name } = request.body;
      await db.$transaction(async (tx) => {
        const { count } = await tx.knowledgeBase.createMany({ data: request.body, skipDuplicates: true });
        if (count === 0) throw new ApiError(409, `There is already a base with the slug "${slug}".`, { field: 'slug' });
        await recordAudit(tx, {
          actor: personOf(request),
          action: 'knowledge.created',
          subject: name,
          subjectId: slug,
        });
      });
      return reply.status(201).send({ ...request.body, files: 0 });
    },
  );

  app.delete('/api/knowledge/:slug', { config, schema: { params } }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      const { slug, name } = await tx.knowledgeBase.delete({ where: request.params });
      await recordAudit(tx, { actor: personOf(request), action: 'knowledge.deleted', subject: name, subjectId: slug });
    });
    return reply.status(204).send();
  });

  app.get(
    '/api/knowledge/:slug/search',
    { config, schema: { params, querystring: searchSchema, response: { 200: passagesSchema } } },
    (request) => searchKnowledge(deps, [request.params.slug], request.query.query),
  );
}
