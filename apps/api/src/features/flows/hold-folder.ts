import type { SignedIn } from '../../platform/access/caller.ts';
import { visibleFolders } from '../../platform/access/visible-flows.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Folder } from '../../platform/database/generated/client.ts';
import { notFound } from '../../platform/http/api-error.ts';

/** A folder that this person may put flows in. Nobody else changes or deletes it until the transaction ends. */
export async function holdFolder(tx: Transaction, person: SignedIn, id: string): Promise<Folder> {
  await tx.$executeRaw`select from folders where id = ${id} for update`;
  return (await tx.folder.findFirst({ where: { id, ...visibleFolders(person) } })) ?? notFound('folder');
}
