import type { Db, Transaction } from '../../../platform/database/database.ts';

// Postgres's own text index finds the passages that have a word, but must read each of them to rank it, and a common
// word is in thousands. So a base's passages are gathered into blocks, with one row for each word of a block.

/** A search reads fewer passages than this directly. Making a block holds the embedded database for a moment. */
export const PASSAGES_PER_BLOCK = 250;

/** For each base that has enough passages outside blocks to fill one, how many it has to go into blocks. */
export async function passagesAwaitingBlocks(db: Db): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ slug: string; loose: number }[]>`
    select "baseSlug" as slug, count(*)::int as loose from passages
    where "blockId" is null and "fileId" not in (select id from knowledge_files where name is null)
    group by "baseSlug" having count(*) >= ${PASSAGES_PER_BLOCK}`;
  return new Map(rows.map(({ slug, loose }) => [slug, loose - (loose % PASSAGES_PER_BLOCK)]));
}

/** False if the base has too few passages left for one. */
export function addBlock(db: Db, slug: string): Promise<boolean> {
  return db.$transaction(async (tx) => {
    await lockBase(tx, slug);
    const loose = await tx.$queryRaw<{ id: number }[]>`
      select id from passages
      where "blockId" is null and "baseSlug" = ${slug}
        and "fileId" not in (select id from knowledge_files where name is null)
      order by "blockId", "baseSlug", id limit ${PASSAGES_PER_BLOCK}`;
    if (loose.length < PASSAGES_PER_BLOCK) return false;
    const block = await tx.wordBlock.create({ data: { baseSlug: slug } });
    await tx.$executeRaw`
      with members as (
        update passages set "blockId" = ${block.id} where id = any(${loose.map(({ id }) => id)}::int[]) returning id, words
      )
      insert into block_words ("blockId", word, hits)
      select ${block.id}, lexeme collate "C", string_agg(int4send(id) || int2send(cardinality(positions)::int2), '')
      from members, unnest(words) group by 2`;
    return true;
  });
}

/** Call it before deleting a file. Other files' passages in the same blocks will go into new ones. */
export async function dropBlocksOf(tx: Transaction, fileId: string): Promise<void> {
  await tx.$executeRaw`delete from word_blocks where id in (select "blockId" from passages where "fileId" = ${fileId})`;
}

/** Whatever makes or drops a base's blocks takes turns. */
export async function lockBase(tx: Transaction, slug: string): Promise<void> {
  await tx.$executeRaw`select from knowledge_bases where slug = ${slug} for no key update`;
}
