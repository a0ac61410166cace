import type { Db } from '../../../platform/database/database.ts';
import { BestIds } from '../best-ids.ts';
import { wordsOf } from './words.ts';

const HIT_BYTES = 6;

/**
 * The ids of the best passages, best first. Any one word is a match, since agents ask in sentences. A word counts for
 * more the fewer passages have it, and for a little more each time that it is repeated.
 */
export async function rankByWords(db: Db, bases: string[], query: string, limit: number): Promise<number[]> {
  const scores = new Map<number, number>();
  for (const { hits, total } of await hitsOfWords(db, bases, query)) {
    const view = new DataView(hits.buffer, hits.byteOffset, hits.length);
    const rarity = Math.log(1 + total / (hits.length / HIT_BYTES));
    for (let at = 0; at < hits.length; at += HIT_BYTES) {
      const id = view.getInt32(at);
      scores.set(id, (scores.get(id) ?? 0) + rarity * weightOf(view.getInt16(at + 4)));
    }
  }
  const best = new BestIds(limit);
  scores.forEach((score, id) => {
    best.offer(id, score);
  });
  return best.ids();
}

/** As in Postgres's `ts_rank`. */
function weightOf(times: number): number {
  let weight = 0;
  for (let time = 1; time <= times; time++) weight += 1 / time ** 2;
  return weight;
}

/** One statement, so that a passage which is just going into a block counts once. `offset 0` keeps to the indexes. */
function hitsOfWords(db: Db, bases: string[], query: string): Promise<{ hits: Uint8Array; total: number }[]> {
  return db.$queryRaw`
    with asked as materialized (
      select slug, tsvector_to_array(to_tsvector(language::regconfig, ${wordsOf(query)})) as terms
      from knowledge_bases where slug = any(${bases})
    ), found as (
      select word, hits from asked join word_blocks on "baseSlug" = slug,
        lateral (select word, hits from block_words where "blockId" = id and word = any(terms) offset 0) as listed
      union all
      select lexeme, int4send(id) || int2send(cardinality(positions)::int2) from asked,
        lateral (
          select id, words from passages
          where "blockId" is null and "baseSlug" = slug
            and "fileId" not in (select id from knowledge_files where name is null)
          offset 0
        ) as loose,
        unnest(ts_filter(setweight(words, 'A', terms), '{a}'))
    )
    select string_agg(hits, '') as hits,
      (select sum("passageCount")::int from knowledge_files where "baseSlug" = any(${bases}) and name is not null) as total
    from found group by word order by word`;
}
