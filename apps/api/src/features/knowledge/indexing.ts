import { setTimeout as sleep } from 'node:timers/promises';
import type { Indexing } from '@signalbox/contracts/knowledge';
import type { Db } from '../../platform/database/database.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';
import { embeddingProblem, embedNext } from './by-meaning/embed-next.ts';
import { embeddingModel } from './by-meaning/embedding-model.ts';
import { pgvectorState } from './by-meaning/pgvector.ts';
import { addBlock, passagesAwaitingBlocks } from './by-words/word-index.ts';
import type { KnowledgeDeps } from './deps.ts';

/** A file was added or deleted, or another embedding model chosen. */
export const KNOWLEDGE_CHANGED: Topic = 'knowledge-changed';

/** Indexes in the background. All that it has done is in the database, so any worker goes on from there. */
export class Indexer {
  readonly #deps: KnowledgeDeps;
  #embedding: Promise<unknown> = Promise.resolve();

  constructor(deps: KnowledgeDeps) {
    this.#deps = deps;
  }

  start(): void {
    const { timer, stopping } = this.#deps;
    const wakeOn = [KNOWLEDGE_CHANGED];
    timer.add({ name: 'Indexing words', everyMs: 600_000, wakeOn, run: () => this.#indexWords() });
    timer.add({
      name: 'Embedding passages',
      everyMs: 60_000,
      wakeOn,
      run: () => (this.#embedding = embedNext(this.#deps, stopping)),
    });
  }

  /** Waits until the file in hand is let go, so that the next start needn't wait for its claim to lapse. */
  async stop(): Promise<void> {
    await Promise.allSettled([this.#embedding]);
  }

  async #indexWords(): Promise<void> {
    const { db, stopping } = this.#deps;
    for (const slug of (await passagesAwaitingBlocks(db)).keys()) {
      for (let began = performance.now(); await addBlock(db, slug); began = performance.now()) {
        // Half of the database's time is left for runs.
        await sleep(performance.now() - began, undefined, { signal: stopping });
      }
    }
  }
}

export async function readIndexing(db: Db): Promise<Indexing> {
  const chosen = await embeddingModel.read(db);
  const pgvector = await pgvectorState(db, chosen !== undefined);
  const modelId = pgvector === 'available' ? chosen?.id : undefined;
  const awaitingBlocks = await passagesAwaitingBlocks(db);
  const counts = await db.$queryRaw<{ slug: string; passages: number; embedded: number }[]>`
    select "baseSlug" as slug, sum("passageCount")::int as passages,
      sum(case when "embeddedBy" = ${modelId ?? ''} then "embeddedCount" else 0 end)::int as embedded
    from knowledge_files where name is not null group by "baseSlug" order by "baseSlug"`;
  const problem = await embeddingProblem.read(db);
  const isHeldUp = problem?.modelId === modelId && counts.some(({ passages, embedded }) => embedded < passages);
  return {
    pgvector,
    embeddingModel: chosen && { provider: chosen.provider, model: chosen.model },
    problem: isHeldUp ? problem?.message : undefined,
    bases: counts.map(({ slug, passages, embedded }) => ({
      slug,
      passages,
      indexed: Math.min(passages - (awaitingBlocks.get(slug) ?? 0), modelId ? embedded : passages),
    })),
  };
}
