import type { KnowledgeFile } from '@signalbox/contracts/knowledge';
import type { Transaction } from '../database/database.ts';
import type { KnowledgeBase, KnowledgeFile as Row } from '../database/generated/client.ts';
import type { FilePassage } from './read-file.ts';
import { wordsOf } from './words.ts';

const PASSAGES_PER_STATEMENT = 100;

export interface ReadFile {
  name: string;
  bytes: number;
  passages: FilePassage[];
}

/** It takes the place of a file of the same name. */
export async function storeFile(
  tx: Transaction,
  base: KnowledgeBase,
  { name, bytes, passages }: ReadFile,
): Promise<Row> {
  await tx.knowledgeFile.deleteMany({ where: { baseSlug: base.slug, name } });
  const file = await tx.knowledgeFile.create({
    data: { baseSlug: base.slug, name, bytes, passageCount: passages.length },
  });
  for (let first = 0; first < passages.length; first += PASSAGES_PER_STATEMENT) {
    const rows = passages
      .slice(first, first + PASSAGES_PER_STATEMENT)
      .map((passage, index) => ({ ...passage, position: first + index, words: wordsOf(passage.text) }));
    await tx.$executeRaw`
      insert into passages ("fileId", position, page, text, words)
      select ${file.id}, position, page, text, to_tsvector(${base.language}::text::regconfig, words)
      from json_to_recordset(${JSON.stringify(rows)}::json) as row(position int, page int, text text, words text)`;
  }
  return file;
}

export function presentFile({ id, name, bytes, passageCount, addedAt }: Row): KnowledgeFile {
  return { id, name, bytes, passages: passageCount, addedAt: addedAt.toISOString() };
}
