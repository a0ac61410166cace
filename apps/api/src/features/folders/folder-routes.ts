import {
  type Folder,
  type FolderChange,
  folderChangeSchema,
  folderListSchema,
  folderSchema,
  newFolderSchema,
} from '@signalbox/contracts/folders';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import { visibleFolders } from '../../platform/access/visible-flows.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma, Folder as Row } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { holdFolder } from '../flows/hold-folder.ts';
import type { FolderDeps } from './deps.ts';
import { rearrange } from './rearrange.ts';

const include = { members: { select: { personId: true }, orderBy: { personId: 'asc' } } } as const;

export function folderRoutes(app: App, deps: FolderDeps): void {
  const config = { access: 'developer' } as const;

  app.get(
    '/api/folders',
    { config: { access: 'tester' }, schema: { response: { 200: folderListSchema } } },
    async (request) => {
      const rows = await deps.db.folder.findMany({ where: visibleFolders(personOf(request)), include });
      return { folders: rows.map(present).sort((a, b) => a.name.localeCompare(b.name)) };
    },
  );

  app.post(
    '/api/folders',
    { config, schema: { body: newFolderSchema, response: { 201: folderSchema } } },
    async (request, reply) => {
      const actor = personOf(request);
      const folder = await rearrange(deps, actor, (tx) => createFolder(tx, actor, request.body));
      return reply.status(201).send(folder);
    },
  );

  app.patch(
    '/api/folders/:id',
    { config, schema: { params, body: folderChangeSchema, response: { 200: folderSchema } } },
    (request) => {
      const actor = personOf(request);
      return rearrange(deps, actor, async (tx) =>
        changeFolder(tx, actor, await holdFolder(tx, actor, request.params.id), request.body),
      );
    },
  );

  app.delete('/api/folders/:id', { config, schema: { params } }, async (request, reply) => {
    const actor = personOf(request);
    await rearrange(deps, actor, async (tx) => deleteFolder(tx, actor, await holdFolder(tx, actor, request.params.id)));
    return reply.status(204).send();
  });
}

async function createFolder(
  tx: Transaction,
  actor: SignedIn,
  { name, people }: FolderChange & { name: string },
): Promise<Folder> {
  await checkNameIsFree(tx, actor, name);
  const row = await tx.folder.create({ data: { name } });
  await recordAudit(tx, { actor, action: 'folder.created', subject: name, subjectId: row.id });
  return changeFolder(tx, actor, row, { people: people ?? undefined });
}

async function changeFolder(tx: Transaction, actor: SignedIn, row: Row, change: FolderChange): Promise<Folder> {
  const { id, name: from } = row;
  const { name = from, people } = change;
  if (name !== from) {
    await checkNameIsFree(tx, actor, name, id);
    await recordAudit(tx, { actor, action: 'folder.renamed', subject: name, subjectId: id, details: { from } });
  }
  if (people !== undefined) await setPeople(tx, actor, { ...row, name }, people);
  return present(await tx.folder.update({ where: { id }, data: { name }, include }));
}

async function setPeople(tx: Transaction, actor: SignedIn, row: Row, ids: string[] | null): Promise<void> {
  if (actor.role !== 'admin') throw new ApiError(403, 'Only an admin can say who sees a folder.', { field: 'people' });
  const { id: folderId, name } = row;
  const emailsOf = async (where: Prisma.UserWhereInput): Promise<string> =>
    (await tx.user.findMany({ where, orderBy: { email: 'asc' } })).map(({ email }) => email).join(', ') ||
    'Admins only';
  const from = row.isLimited ? await emailsOf({ memberships: { some: { folderId } } }) : 'Everyone';
  const to = ids ? await emailsOf({ id: { in: ids } }) : 'Everyone';
  const data = [...new Set(ids)].map((personId) => ({ folderId, personId }));
  if ((await tx.user.count({ where: { id: { in: ids ?? [] } } })) < data.length) {
    throw new ApiError(409, 'One of these people has been removed. Choose again.', { field: 'people' });
  }
  if (from === to) return;
  await tx.folderMember.deleteMany({ where: { folderId } });
  await tx.folderMember.createMany({ data });
  await tx.folder.update({ where: { id: folderId }, data: { isLimited: ids !== null } });
  const details = { from, to };
  await recordAudit(tx, { actor, action: 'folder.access-changed', subject: name, subjectId: folderId, details });
}

async function deleteFolder(tx: Transaction, actor: SignedIn, { id, name, isLimited }: Row): Promise<void> {
  if (isLimited && actor.role !== 'admin') throw new ApiError(403, 'Only an admin can delete a limited folder.');
  const { count } = await tx.flow.updateMany({ where: { folderId: id }, data: { folderId: null } });
  if (isLimited && count > 0) {
    const message = 'Everyone would see the flows of this limited folder. Move or delete them first.';
    throw new ApiError(409, message, { code: 'in-use' });
  }
  await tx.folder.delete({ where: { id } });
  await recordAudit(tx, { actor, action: 'folder.deleted', subject: name, subjectId: id, details: { flows: count } });
}

/** Only among the folders that this person sees, or a refusal would tell of a hidden one. */
async function checkNameIsFree(tx: Transaction, actor: SignedIn, name: string, ownId?: string): Promise<void> {
  const others = await tx.folder.findMany({ where: { id: { not: ownId }, ...visibleFolders(actor) } });
  const taken = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (taken) throw new ApiError(409, `There is already a folder named "${taken.name}".`, { field: 'name' });
}

function present({ id, name, isLimited, members }: Row & { members: { personId: string }[] }): Folder {
  return { id, name, people: isLimited ? members.map(({ personId }) => personId) : null };
}
