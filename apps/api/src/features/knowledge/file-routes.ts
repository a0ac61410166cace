import { KNOWLEDGE_LIMITS, knowledgeFileSchema, uploadSchema } from '@signalbox/contracts/knowledge';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { UnreadableFile } from '@signalbox/providers/reading/unreadable';
import pLimit from 'p-limit';
import { z } from 'zod';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { KnowledgeDeps } from './deps.ts';
import { presentFile, STORED, storeFile } from './files.ts';
import { readPassages } from './read-file.ts';

const FILES_AT_ONCE = 2;

export function fileRoutes(app: App, { db }: KnowledgeDeps): void {
  const config = { access: 'developer' } as const;
  const params = slugParamsSchema;
  const inTurn = pLimit(FILES_AT_ONCE);

  // An upload's body is the file, whatever type the sender takes it for.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));

  app.get(
    '/api/knowledge/:slug/files',
    { config, schema: { params, response: { 200: knowledgeFileSchema.array() } } },
    async (request) => {
      const base = await db.knowledgeBase.findUnique({
        where: request.params,
        select: { files: { where: STORED, orderBy: { name: 'asc' } } },
      });
      return (base ?? notFound('knowledge base')).files.map(presentFile);
    },
  );

  app.post(
    '/api/knowledge/:slug/files',
    {
      config,
      bodyLimit: KNOWLEDGE_LIMITS.fileBytes,
      schema: { params, querystring: uploadSchema, response: { 201: knowledgeFileSchema } },
    },
    async (request, reply) => {
      const { name } = request.query;
      const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
      const base = (await db.knowledgeBase.findUnique({ where: request.params })) ?? notFound('knowledge base');
      const file = await inTurn(async () => {
        const passages = await readPassages(name, bytes).catch((thrown: unknown) => {
          if (!(thrown instanceof UnreadableFile)) throw thrown;
          throw new ApiError(422, `${name} ${thrown.message}`, { code: 'unreadable' });
        });
        return storeFile(db, base, { name, bytes: bytes.length, passages });
      });
      return reply.status(201).send(presentFile(file));
    },
  );

  app.delete(
    '/api/knowledge/:slug/files/:id',
    { config, schema: { params: params.extend({ id: z.string() }) } },
    async (request, reply) => {
      await db.knowledgeFile.delete({ where: { id: request.params.id, baseSlug: request.params.slug } });
      return reply.status(204).send();
    },
  );
}
