import type { KnowledgeFile } from '@signalbox/contracts/knowledge';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { KnowledgeBase, KnowledgeFile as Row } from '../../platform/database/generated/client.ts';
import { dropBlocksOf, lockBase } from './by-words/word-index.ts';
import { wordsOf } from './by-words/words.ts';
import type { Document, FilePassage } from './read-file.ts';

const PASSAGES_PER_STATEMENT = 50;
/** A file that has had no name for this long was left behind by a crash. */
const ABANDONED_AFTER_MS = 3_600_000;

export const STORED = { name: { not: null } };

export interface ReadFile extends Document {
  name: string;
  url?: string;
  bytes: number;
  /** It is public if the file that it replaces was. */
  staysPublic?: boolean;
}

/**
 * It takes the place of a file of the same name, all at once, by getting that name last. One long transaction would
 * do the same, but would hold the embedded database's only connection, and with it every run.
 */
export async function storeFile(
  db: Db,
  base: KnowledgeBase,
  { name, passages, staysPublic = false, ...facts }: ReadFile,
): Promise<Row> {
  await db.knowledgeFile.deleteMany({
    where: { name: null, addedAt: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) } },
  });
  const { id } = await db.knowledgeFile.create({
    data: { ...facts, baseSlug: base.slug, passageCount: passages.length },
  });
  try {
    await storePassages(db, id, base, passages);
    return await db.$transaction(async (tx) => {
      const replaced = await deleteFile(tx, base.slug, { name });
      return tx.knowledgeFile.update({
        where: { id },
        data: { name, isPublic: staysPublic && replaced?.isPublic === true },
      });
    });
  } finally {
    await db.knowledgeFile.deleteMany({ where: { id, name: null } });
  }
}

/** Gives the file as it was, if the base had it. */
export async function deleteFile(
  tx: Transaction,
  baseSlug: string,
  which: { id: string } | { name: string },
): Promise<Row | undefined> {
  await lockBase(tx, baseSlug);
  const file = await tx.knowledgeFile.findFirst({ where: { baseSlug, ...which } });
  if (!file) return undefined;
  await dropBlocksOf(tx, file.id);
  return tx.knowledgeFile.delete({ where: { id: file.id } });
}

async function storePassages(
  db: Db,
  fileId: string,
  { slug, language }: KnowledgeBase,
  passages: FilePassage[],
): Promise<void> {
  for (let first = 0; first < passages.length; first += PASSAGES_PER_STATEMENT) {
    const rows = passages
      .slice(first, first + PASSAGES_PER_STATEMENT)
      .map((passage, index) => ({ ...passage, position: first + index, words: wordsOf(passage.text) }));
    await db.$executeRaw`
      insert into passages ("fileId", "baseSlug", position, page, text, words)
      select ${fileId}, ${slug}, position, page, text, to_tsvector(${language}::text::regconfig, words)
      from json_to_recordset(${JSON.stringify(rows)}::json) as row(position int, page int, text text, words text)`;
  }
}

export function shownNameOf({ title, name }: Row): string {
  return title ?? name ?? '';
}

export function presentFile(file: Row): KnowledgeFile {
  const { id, url, bytes, passageCount, pagesWithoutText, refusal, isPublic, addedAt } = file;
  return {
    id,
    name: shownNameOf(file),
    url: url ?? undefined,
    bytes,
    passages: passageCount,
    pagesWithoutText,
    refusal: refusal ?? undefined,
    isPublic,
    addedAt: addedAt.toISOString(),
  };
}
