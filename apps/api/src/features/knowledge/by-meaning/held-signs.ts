import { LRUCache } from 'lru-cache';
import type { Db } from '../../../platform/database/database.ts';

/** A 20 MB base takes 4 MB, with embeddings of 1,536 numbers. */
const HELD_BYTES = 128 * 2 ** 20;
const IDS_PER_LIST = 4096;

interface Held {
  /** It changes whenever any process adds an embedding to the base, or deletes one. */
  stamp: string;
  lists: Uint8Array[];
}

const held = new LRUCache<string, Held>({
  maxSize: HELD_BYTES,
  sizeCalculation: ({ lists }) => lists.reduce((sum, { length }) => sum + length, 1),
});

/** The signs of these bases' embeddings. Reading them takes longer than a search, so they are kept until they change. */
export async function signsOfBases(db: Db, bases: string[], modelId: string): Promise<Uint8Array[]> {
  const stamps = await db.$queryRaw<{ slug: string; stamp: string }[]>`
    select "baseSlug" as slug, encode(sha256(string_agg(id || ' ' || "embeddedCount", ' ' order by id)::bytea), 'hex') as stamp
    from knowledge_files where "baseSlug" = any(${bases}) and "embeddedBy" = ${modelId} group by "baseSlug"`;
  const lists = await Promise.all(stamps.map(({ slug, stamp }) => signsOfBase(db, slug, modelId, stamp)));
  return lists.flat();
}

async function signsOfBase(db: Db, slug: string, modelId: string, stamp: string): Promise<Uint8Array[]> {
  const key = `${modelId} ${slug}`;
  const known = held.get(key);
  if (known?.stamp === stamp) return known.lists;
  const rows = await db.$queryRaw<{ list: Uint8Array }[]>`
    select string_agg(int4send("passageId") || varbit_send(signs), '') as list
    from embedding_signs where "baseSlug" = ${slug} and "embeddedBy" = ${modelId}
    group by "passageId" / ${IDS_PER_LIST}::int`;
  const lists = rows.map(({ list }) => list);
  held.set(key, { stamp, lists });
  return lists;
}
