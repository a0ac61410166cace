import assert from 'node:assert/strict';
import { createInstallation } from '@signalbox/api/testing';
import { startEmbeddingServer } from '@signalbox/providers/testing/embedding-server';
import { embedNext } from '../../apps/api/src/features/knowledge/by-meaning/embed-next.ts';
import { embeddingModel } from '../../apps/api/src/features/knowledge/by-meaning/embedding-model.ts';
import { centreOf } from '../../apps/api/src/features/knowledge/by-meaning/signs.ts';
import { addBlock } from '../../apps/api/src/features/knowledge/by-words/word-index.ts';
import { wordsOf } from '../../apps/api/src/features/knowledge/by-words/words.ts';
import { storeFile } from '../../apps/api/src/features/knowledge/files.ts';
import { readUpload } from '../../apps/api/src/features/knowledge/read-file.ts';
import { searchKnowledge } from '../../apps/api/src/features/knowledge/search.ts';
import { type Db, openDatabase } from '../../apps/api/src/platform/database/database.ts';
import { createApp } from '../../apps/api/src/platform/http/app.ts';
import { Secrets } from '../../apps/api/src/platform/secrets/secrets.ts';
import { readSettings } from '../../apps/api/src/platform/settings/settings.ts';
import type { Figure } from '../figures.ts';
import { commonWords, embeddingOf, sentences } from '../library.ts';
import { cpuMillisecondsOf, mediansInTurn } from '../timing.ts';

const FILES = 20;
const FILE_BYTES = 2 ** 20;
const BASE = { slug: 'large', name: 'Large', language: 'english' };
/** The first half warms up. */
const ROUNDS = 22;
const SENTENCES = Array.from({ length: ROUNDS }, sentences(2, 14));
const QUESTIONS = {
  'a sentence': SENTENCES,
  'twenty common words': Array.from({ length: ROUNDS }, commonWords(2, 20)),
};

/** A search of a 20 MB base in the embedded database, beside the query of 0.1.0 on a copy of the same passages. */
export async function* knowledge(): AsyncIterable<Figure> {
  const installation = await createInstallation(null);
  const provider = await startEmbeddingServer(embeddingOf);
  const settings = readSettings(installation.env);
  const database = await openDatabase(settings);
  const { db, close } = database;
  const env = { OPENAI_BASE_URL: provider.url };
  const deps = { db, database, env, log: createApp(settings).log, secrets: new Secrets('a secret for the benchmark') };
  const search = (question: string) => searchKnowledge(deps, [BASE.slug], question);
  async function* compare(method: string): AsyncIterable<Figure> {
    await db.$executeRaw`vacuum analyze`;
    for (const [kind, questions] of Object.entries(QUESTIONS)) {
      const jobs = [
        async (round: number) => assert.equal((await search(questions[round] ?? '')).notice, undefined),
        (round: number) => searchAsBefore(db, questions[round] ?? ''),
      ];
      const [cost = 0, before = 0] = await mediansInTurn(ROUNDS, jobs, cpuMillisecondsOf);
      const work = `a search of 20 MB for ${kind}, by ${method}`;
      yield { work, unit: 'ms of CPU', ours: { cost }, peer: { name: 'as 0.1.0 did', cost: before }, target: 0.1 };
    }
  }
  try {
    await fill(db);
    for (const question of SENTENCES.slice(0, 5)) {
      const texts = (await search(question)).passages.map(({ text }) => text);
      assert.deepEqual(texts, await searchAsBefore(db, question));
    }
    yield* compare('words');

    const centre = centreOf(Array.from({ length: 16 }, sentences(3, 14)).map(embeddingOf));
    await embeddingModel.write(db, { id: 'first', provider: 'main', model: 'sums', dimensions: centre.length, centre });
    while (await embedNext(deps, new AbortController().signal));
    assert.equal(await db.embedding.count(), await db.passage.count());
    yield* compare('meaning and words');
  } finally {
    await Promise.all([close(), provider.close()]);
    await installation.remove();
  }
}

async function fill(db: Db): Promise<void> {
  const base = await db.knowledgeBase.create({ data: BASE });
  const sentence = sentences(1, 16);
  for (let number = 0; number < FILES; number++) {
    let text = '';
    while (text.length < FILE_BYTES) text += `${Array.from({ length: 4 }, sentence).join(' ')}\n\n`;
    const name = `${number}.txt`;
    await storeFile(db, base, { ...(await readUpload(name, Buffer.from(text))), name, bytes: text.length });
  }
  await db.$executeRaw`create table passages_before as select "fileId", position, page, text, words from passages`;
  await db.$executeRaw`alter table passages_before add primary key ("fileId", position)`;
  await db.$executeRaw`create index on passages_before using gin (words)`;
  while (await addBlock(db, BASE.slug));
}

async function searchAsBefore(db: Db, query: string): Promise<string[]> {
  const bases = [BASE.slug];
  const rows = await db.$queryRaw<{ text: string }[]>`
    with terms as (
      select slug, lexeme, quote_literal(lexeme)::tsquery as query
      from knowledge_bases, unnest(to_tsvector(language::regconfig, ${wordsOf(query)}))
      where slug = any(${bases})
    ), total as (
      select sum("passageCount")::float as passages from knowledge_files where "baseSlug" = any(${bases})
    ), hits as (
      select "fileId", position, ts_rank(words, query) as rank, count(*) over (partition by lexeme) as having_it
      from terms join passages_before on words @@ query join knowledge_files on id = "fileId" and "baseSlug" = slug
      where name is not null
    ), best as (
      select "fileId", position, sum(rank * ln(1 + total.passages / having_it)) as score
      from hits, total group by "fileId", position
      order by score desc, "fileId", position limit 5
    )
    select "baseSlug" as base, name as file, page, text
    from best join passages_before using ("fileId", position) join knowledge_files on id = "fileId"
    order by score desc, "fileId", position`;
  return rows.map(({ text }) => text);
}
