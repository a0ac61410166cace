import { type MoveFlows, moveFlowsSchema } from '@signalbox/contracts/folders';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { auditRowOf } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { holdFolder } from '../flows/hold-folder.ts';
import type { LiveFlows } from '../flows/live-flows.ts';
import type { FolderDeps } from './deps.ts';
import { rearrange } from './rearrange.ts';

export function moveRoute(app: App, deps: FolderDeps): void {
  app.post(
    '/api/flows/move',
    { config: { access: 'developer' }, schema: { body: moveFlowsSchema } },
    async (request, reply) => {
      const actor = personOf(request);
      await rearrange(deps, actor, (tx, live) => moveFlows(tx, live, actor, request.body));
      return reply.status(204).send();
    },
  );
}

async function moveFlows(
  tx: Transaction,
  live: LiveFlows,
  actor: SignedIn,
  { flowIds, folderId }: MoveFlows,
): Promise<void> {
  const to = folderId === null ? null : await holdFolder(tx, actor, folderId);
  const flows = await tx.flow.findMany({
    where: { id: { in: flowIds }, ...visibleFlows(actor) },
    select: { id: true, slug: true, name: true, locked: true, folder: true },
  });
  if (flows.length < new Set(flowIds).size) notFound('flow');
  const moving = flows.filter(({ folder }) => folder?.id !== to?.id);
  for (const { slug, name, locked, folder } of actor.role === 'admin' ? [] : moving) {
    if (folder?.isLimited) refuse(`"${name}" is in a limited folder`);
    if (to?.isLimited && locked) refuse(`An admin has locked "${name}"`);
    if (to?.isLimited && live.decidesRequests(slug)) refuse(`"${name}" is a policy, or a policy calls it`);
  }
  await tx.flow.updateMany({ where: { id: { in: moving.map(({ id }) => id) } }, data: { folderId } });
  await tx.auditEntry.createMany({
    data: moving.map(({ id, name, folder }) => {
      const details = { from: folder?.name ?? 'No folder', to: to?.name ?? 'No folder' };
      return auditRowOf({ actor, action: 'flow.moved', subject: name, subjectId: id, details });
    }),
  });
}

function refuse(reason: string): never {
  throw new ApiError(403, `${reason}, so only an admin can move it there.`);
}
