import { randomUUID } from 'node:crypto';
import { chooseEmbeddingModelSchema, indexingSchema } from '@signalbox/contracts/knowledge';
import { qualifiedModelName } from '@signalbox/graph';
import { CallProblem } from '@signalbox/providers/problem';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { embeddingProblem } from './by-meaning/embed-next.ts';
import { embeddingModel, vectorsOf } from './by-meaning/embedding-model.ts';
import { pgvectorState } from './by-meaning/pgvector.ts';
import { centreOf, SAMPLE_TEXTS } from './by-meaning/signs.ts';
import type { KnowledgeDeps } from './deps.ts';
import { KNOWLEDGE_CHANGED, readIndexing } from './indexing.ts';

const WITHOUT_PGVECTOR = {
  missing: 'The Postgres server lacks pgvector. Install it there first.',
  denied:
    'This database user may not turn pgvector on. Have a superuser run "create extension vector" in the database.',
};

export function indexingRoutes(app: App, deps: KnowledgeDeps): void {
  const { db, pubsub, stopping } = deps;
  const config = { access: 'admin' } as const;
  const response = { 200: indexingSchema };

  app.get('/api/indexing', { config: { access: 'developer' }, schema: { response } }, () => readIndexing(db));

  app.put(
    '/api/indexing/model',
    { config, schema: { body: chooseEmbeddingModelSchema, response } },
    async (request) => {
      const { again, ...name } = request.body;
      const pgvector = await pgvectorState(db, true);
      if (pgvector !== 'available') throw new ApiError(409, WITHOUT_PGVECTOR[pgvector]);
      const samples = await vectorsOf(deps, name, SAMPLE_TEXTS, stopping).catch((thrown: unknown) => {
        throw thrown instanceof CallProblem ? new ApiError(422, thrown.message) : thrown;
      });
      const centre = centreOf(samples);
      const subject = qualifiedModelName(name);
      await db.$transaction(async (tx) => {
        const before = await embeddingModel.read(tx);
        const isSame =
          before && !again && qualifiedModelName(before) === subject && before.dimensions === centre.length;
        if (!isSame) await embeddingModel.write(tx, { ...name, dimensions: centre.length, centre, id: randomUUID() });
        // The model has just answered, so nothing need wait to be tried again.
        await tx.knowledgeFile.updateMany({
          where: { embedAfter: { not: null } },
          data: { embedAfter: null, refusal: null },
        });
        await embeddingProblem.remove(tx);
        await recordAudit(tx, { actor: personOf(request), action: 'embedding-model.chosen', subject });
      });
      pubsub.publish(KNOWLEDGE_CHANGED);
      return readIndexing(db);
    },
  );

  app.delete('/api/indexing/model', { config, schema: { response } }, async (request) => {
    await db.$transaction(async (tx) => {
      const before = await embeddingModel.read(tx);
      if (!before) return;
      await embeddingModel.remove(tx);
      await tx.knowledgeFile.updateMany({ data: { embeddedBy: null, embedAfter: null, refusal: null } });
      await tx.embedding.deleteMany();
      const subject = qualifiedModelName(before);
      await recordAudit(tx, { actor: personOf(request), action: 'embedding-model.removed', subject });
    });
    return readIndexing(db);
  });
}
