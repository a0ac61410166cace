import { hash } from 'node:crypto';
import { type Found, type Passage, searchSchema } from '@signalbox/contracts/knowledge';
import { markOf } from '@signalbox/engine';
import { KNOWLEDGE_TOOL, SEARCH_LIMITS } from '@signalbox/graph';
import type { Meter } from '@signalbox/providers/models/meter';
import { CallProblem, KNOWLEDGE_PAGE } from '@signalbox/providers/problem';
import { inputSchemaOf, readArguments, type Tool } from '@signalbox/providers/tools/tool';
import type { Db } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import type { ModelDeps } from '../models/deps.ts';
import { embeddingModel } from './by-meaning/embedding-model.ts';
import { pgvectorSchema } from './by-meaning/pgvector.ts';
import { rankByMeaning } from './by-meaning/rank-by-meaning.ts';
import { rankByWords } from './by-words/rank-by-words.ts';
import { shownNameOf } from './files.ts';
import { fuse } from './fuse.ts';

/** Each way of searching ranks this many times as many as are wanted. */
const DEPTH = 4;

/** The passages of these bases that match best, by meaning and by words. If the embedding model fails, by words alone. */
export async function searchKnowledge(
  deps: ModelDeps,
  bases: string[],
  query: string,
  { limit = SEARCH_LIMITS.usual, signal, meter }: { limit?: number; signal?: AbortSignal; meter?: Meter } = {},
): Promise<Found> {
  let notice: string | undefined;
  const rankings = await Promise.all([
    rankByMeaning(deps, bases, query, { limit: limit * DEPTH, signal, meter }).catch((thrown: unknown) => {
      if (!(thrown instanceof CallProblem)) throw thrown;
      notice = `It searched by words alone. ${thrown.message}`;
      return [];
    }),
    rankByWords(deps.db, bases, query, limit * DEPTH),
  ]);
  const passages = await passagesWithIds(deps.db, fuse(rankings).slice(0, limit));
  return notice ? { passages, notice } : { passages };
}

async function passagesWithIds(db: Db, ids: number[]): Promise<Passage[]> {
  const rows = await db.passage.findMany({ where: { id: { in: ids } }, include: { file: true } });
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ file, position, page, text }) => ({
      // The same in every search, and not to be guessed from its neighbour's.
      mark: markOf(hash('sha256', `${file.id} ${position}`).slice(0, 8)),
      base: file.baseSlug,
      fileId: file.id,
      file: shownNameOf(file),
      ...(page !== null && { page }),
      ...(file.url !== null && { url: file.url }),
      isPublic: file.isPublic,
      text,
    }));
}

/** The search as a tool, held to the bases that an agent or a step was given. */
export async function knowledgeTool(deps: ModelDeps, slugs: string[], limit?: number): Promise<Tool> {
  const { db } = deps;
  const bases = await db.knowledgeBase.findMany({
    where: { slug: { in: slugs.map(storable) } },
    orderBy: { slug: 'asc' },
  });
  const missing = slugs.find((slug) => !bases.some((base) => base.slug === slug));
  if (missing !== undefined) {
    throw new CallProblem(`There is no knowledge base "${missing}". Add it on the Knowledge page.`, KNOWLEDGE_PAGE);
  }
  const names = bases.map(({ name }) => name).join(', ');
  const advice =
    (await embeddingModel.read(db)) && (await pgvectorSchema(db))
      ? 'It matches meanings and words, and gives the nearest passages even if none answers the question.'
      : "It matches words, not meanings, so ask in the documents' language and try other words if nothing fits.";
  return {
    name: KNOWLEDGE_TOOL,
    title: 'Search knowledge',
    description: `Searches these documents, and gives the passages that match best: ${names}. ${advice}`,
    inputSchema: inputSchemaOf(searchSchema),
    isSafeToRepeat: () => true,
    call: async (args, { signal, meter }) =>
      searchKnowledge(deps, slugs, readArguments(searchSchema, args).query, { limit, signal, meter }),
  };
}
