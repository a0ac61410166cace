import type { SignedIn } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { LiveFlows } from '../flows/live-flows.ts';
import { usesOf } from '../flows/uses.ts';
import type { FolderDeps } from './deps.ts';

interface Placed {
  id: string;
  name: string;
  slug: string;
  /** Its folder, if that is limited. */
  limitedTo: string | null;
}

/**
 * Makes a change to where flows are or who sees them, unless a published flow would lose one that it uses. It takes
 * turns with publishing. Afterwards every process checks its open sockets again.
 */
export async function rearrange<T>(
  { db, access }: FolderDeps,
  actor: SignedIn,
  change: (tx: Transaction, live: LiveFlows) => Promise<T>,
): Promise<T> {
  const result = await db.$transaction(async (tx) => {
    const live = await LiveFlows.hold(tx);
    const before = await readPlaces(tx);
    const changed = await change(tx, live);
    await checkUsesKept(tx, actor, before, await readPlaces(tx));
    return changed;
  });
  access.changed();
  return result;
}

async function readPlaces(tx: Transaction): Promise<Map<string, Placed>> {
  const flows = await tx.$queryRaw<Placed[]>`
    select flows.id, flows.name, slug, folders.id as "limitedTo"
    from flows left join folders on folders.id = "folderId" and "isLimited"`;
  return new Map(flows.map((flow) => [flow.slug, flow]));
}

const mayUse = (user?: Placed, used?: Placed): boolean => !used?.limitedTo || used.limitedTo === user?.limitedTo;

async function checkUsesKept(
  tx: Transaction,
  actor: SignedIn,
  before: Map<string, Placed>,
  after: Map<string, Placed>,
): Promise<void> {
  if ([...after.values()].every(({ slug, limitedTo }) => before.get(slug)?.limitedTo === limitedTo)) return;
  const published = await tx.$queryRaw<{ slug: string; document: string }[]>`
    select slug, document from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"`;
  for (const { slug, document } of published) {
    for (const usedSlug of usesOf(JSON.parse(document))) {
      const [user, used] = [after.get(slug), after.get(usedSlug)];
      if (!user || !used || mayUse(user, used) || !mayUse(before.get(slug), before.get(usedSlug))) continue;
      const who = (await hiddenFlowIds(tx, actor)).includes(user.id)
        ? "A published flow that you can't see"
        : `The published flow "${user.name}"`;
      const rule = 'A flow in a limited folder can be used only by flows in that folder.';
      throw new ApiError(409, `${who} uses "${used.name}". ${rule}`, { code: 'in-use' });
    }
  }
}
