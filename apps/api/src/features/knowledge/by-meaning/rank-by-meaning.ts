import { timeoutError } from '@signalbox/providers/models/errors';
import type { Meter } from '@signalbox/providers/models/meter';
import { withDeadline } from '@signalbox/providers/network/deadline';
import { CallProblem, KNOWLEDGE_PAGE } from '@signalbox/providers/problem';
import { Prisma } from '../../../platform/database/generated/client.ts';
import type { ModelDeps } from '../../models/deps.ts';
import { embeddingModel, storedFormOf, vectorsOf } from './embedding-model.ts';
import { signsOfBases } from './held-signs.ts';
import { pgvectorSchema } from './pgvector.ts';
import { shortlist } from './signs.ts';

/** Someone is waiting, and the words have found something by then. */
const PATIENCE_SECONDS = 10;

/**
 * The ids of the nearest passages, nearest first, or none if no model is chosen. The signs of all the bases' embeddings
 * give a shortlist, which pgvector orders by cosine distance. A graph index would be shared by all bases, so it would
 * miss the passages of a small one, and it is slow to build in the embedded database.
 */
export async function rankByMeaning(
  deps: ModelDeps,
  bases: string[],
  query: string,
  { limit, signal, meter }: { limit: number; signal?: AbortSignal; meter?: Meter },
): Promise<number[]> {
  const { db } = deps;
  const model = await embeddingModel.read(db);
  if (!model || !query.trim()) return [];
  const schema = await pgvectorSchema(db);
  if (!schema) throw new CallProblem('The database lacks pgvector.', KNOWLEDGE_PAGE);
  const [asked = []] = await withDeadline({ seconds: PATIENCE_SECONDS, signal, late: timeoutError }, (ended) =>
    vectorsOf(deps, model, [query], ended, meter),
  );
  const ids = shortlist(await signsOfBases(db, bases, model.id), asked, model.centre, limit);
  const pgvector = Prisma.raw(schema);
  // Meanwhile another model may have been chosen, and its embeddings may be of another length.
  const rows = await db.$queryRaw<{ id: number }[]>`
    select id from unnest(${ids}::int[]) as id,
      lateral (
        select vector from embeddings join embedding_signs using ("passageId")
        where "passageId" = id and "embeddedBy" = ${model.id} offset 0
      ) as stored
    order by ${pgvector}.cosine_distance(
      vector::int[]::${pgvector}.vector,
      (select ${storedFormOf(asked)}::text::int[]::${pgvector}.vector)
    ), id
    limit ${limit}`;
  return rows.map(({ id }) => id);
}
