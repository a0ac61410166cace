import type { KnowledgeFile } from '@signalbox/contracts/knowledge';
import type { Db } from '../../platform/database/database.ts';
import type { KnowledgeBase, KnowledgeFile as Row } from '../../platform/database/generated/client.ts';
import type { FilePassage } from './read-file.ts';
import { wordsOf } from './words.ts';

const PASSAGES_PER_STATEMENT = 50;
/** A file that has had no name for this long was left behind by a crash. */
const ABANDONED_AFTER_MS = 3_600_000;

export const STORED = { name: { not: null } };

interface ReadFile {
  name: string;
  bytes: number;
  passages: FilePassage[];
}

/**
 * It takes the place of a file of the same name, all at once, by getting that name last. One long transaction would
 * do the same, but would hold the embedded database's only connection, and with it every run.
 */
export async function storeFile(db: Db, base: KnowledgeBase, { name, bytes, passages }: ReadFile): Promise<Row> {
  await db.knowledgeFile.deleteMany({
    where: { name: null, addedAt: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) } },
  });
  const { id } = await db.knowledgeFile.create({ data: { baseSlug: base.slug, bytes, passageCount: passages.length } });
  try {
    await storePassages(db, id, base.language, passages);
    return await db.$transaction(async (tx) => {
      await tx.knowledgeFile.deleteMany({ where: { baseSlug: base.slug, name } });
      return tx.knowledgeFile.update({ where: { id }, data: { name } });
    });
  } finally {
    await db.knowledgeFile.deleteMany({ where: { id, name: null } });
  }
}

async function storePassages(db: Db, fileId: string, language: string, passages: FilePassage[]): Promise<void> {
  for (let first = 0; first < passages.length; first += PASSAGES_PER_STATEMENT) {
    const rows = passages
      .slice(first, first + PASSAGES_PER_STATEMENT)
      .map((passage, index) => ({ ...passage, position: first + index, words: wordsOf(passage.text) }));
    await db.$executeRaw`
      insert into passages ("fileId", position, page, text, words)
      select ${fileId}, position, page, text, to_tsvector(${language}::text::regconfig, words)
      from json_to_recordset(${JSON.stringify(rows)}::json) as row(position int, page int, text text, words text)`;
  }
}

export function presentFile({ id, name, bytes, passageCount, addedAt }: Row): KnowledgeFile {
  return { id, name: name ?? '', bytes, passages: passageCount, addedAt: addedAt.toISOString() };
}
