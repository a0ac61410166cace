import {
  addPageSchema,
  KNOWLEDGE_LIMITS,
  type KnowledgeFile,
  knowledgeFileSchema,
  uploadSchema,
} from '@signalbox/contracts/knowledge';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { CallProblem } from '@signalbox/providers/problem';
import { UnreadableFile } from '@signalbox/providers/reading/unreadable';
import type { FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import type { KnowledgeDeps } from './deps.ts';
import { deleteFile, presentFile, type ReadFile, STORED, storeFile } from './files.ts';
import { KNOWLEDGE_CHANGED } from './indexing.ts';
import { readUpload } from './read-file.ts';
import { readWebPage } from './web-page.ts';

const FILES_AT_ONCE = 2;

export async function fileRoutes(app: App, { db, pubsub, toolbox, stopping }: KnowledgeDeps): Promise<void> {
  const config = { access: 'developer' } as const;
  const params = slugParamsSchema;
  const created = { 201: knowledgeFileSchema };
  const inTurn = pLimit(FILES_AT_ONCE);

  async function add(
    request: FastifyRequest<{ Params: { slug: string } }>,
    name: string,
    read: () => Promise<ReadFile>,
  ): Promise<KnowledgeFile> {
    const { slug } = request.params;
    // Only an admin can put text before visitors.
    const staysPublic = personOf(request).role === 'admin';
    const base = (await db.knowledgeBase.findUnique({ where: { slug } })) ?? notFound('knowledge base');
    const file = await inTurn(async () => storeFile(db, base, { ...(await read()), staysPublic })).catch(
      (thrown: unknown) => {
        if (thrown instanceof UnreadableFile)
          throw new ApiError(422, `${name} ${thrown.message}`, { code: 'unreadable' });
        throw thrown instanceof CallProblem ? new ApiError(422, thrown.message, { code: 'unreadable' }) : thrown;
      },
    );
    pubsub.publish(KNOWLEDGE_CHANGED);
    return presentFile(file);
  }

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
    '/api/knowledge/:slug/pages',
    { config, schema: { params, body: addPageSchema, response: created } },
    async (request, reply) => {
      const { url } = request.body;
      const read = async () => readWebPage(await toolbox.network(), url, stopping);
      return reply.status(201).send(await add(request, url, read));
    },
  );

  app.delete(
    '/api/knowledge/:slug/files/:id',
    { config, schema: { params: params.extend({ id: z.string() }) } },
    async (request, reply) => {
      const { slug, id } = request.params;
      if (!(await db.$transaction((tx) => deleteFile(tx, slug, { id })))) notFound('file');
      pubsub.publish(KNOWLEDGE_CHANGED);
      return reply.status(204).send();
    },
  );

  await app.register(async (scope: App) => {
    // An upload's body is the file, whatever type the sender takes it for.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
    scope.post(
      '/api/knowledge/:slug/files',
      {
        config,
        bodyLimit: KNOWLEDGE_LIMITS.fileBytes,
        schema: { params, querystring: uploadSchema, response: created },
      },
      async (request, reply) => {
        const { name } = request.query;
        const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
        const read = async () => ({ ...(await readUpload(name, bytes)), name, bytes: bytes.length });
        return reply.status(201).send(await add(request, name, read));
      },
    );
  });
}
