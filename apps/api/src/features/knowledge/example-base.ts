import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Flow } from '@signalbox/graph';
import { installedPath } from '../../installed-path.ts';
import { type Actor, recordAudit } from '../../platform/audit/audit.ts';
import type { KnowledgeDeps } from './deps.ts';
import { storeFile } from './files.ts';
import { KNOWLEDGE_CHANGED } from './indexing.ts';
import { passagesOf } from './passages.ts';

const BASE = { slug: 'example-shop', name: 'Example shop', language: 'english' };

/** So that an example has something to answer from. A base of that slug which is there already is left as it is. */
export async function addExampleBaseFor(
  { db, pubsub }: Pick<KnowledgeDeps, 'db' | 'pubsub'>,
  flows: Flow[],
  actor: Actor,
): Promise<void> {
  if (!flows.some(namesTheBase)) return;
  const isNew = await db.$transaction(async (tx) => {
    const { count } = await tx.knowledgeBase.createMany({ data: BASE, skipDuplicates: true });
    if (count > 0)
      await recordAudit(tx, { actor, action: 'knowledge.created', subject: BASE.name, subjectId: BASE.slug });
    return count > 0;
  });
  if (!isNew) return;
  const folder = installedPath(`examples/knowledge/${BASE.slug}`);
  for (const name of await readdir(folder)) {
    const content = await readFile(join(folder, name));
    const passages = passagesOf(content.toString()).map((text) => ({ text }));
    await storeFile(db, BASE, { name, bytes: content.length, passages });
  }
  pubsub.publish(KNOWLEDGE_CHANGED);
}

function namesTheBase({ agents = [] }: Flow): boolean {
  return agents.some(({ knowledge }) => knowledge?.includes(BASE.slug));
}
