import { type Flow, needsOf } from '@signalbox/graph';
import type { Caller } from '../../platform/access/caller.ts';
import { usableBy, visibleFlows } from '../../platform/access/visible-flows.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';

/** The slugs of the flows that this one calls, gives to its agents as tools, or watches for failures. */
export function usesOf(flow: Flow): string[] {
  return [...new Set(needsOf(flow).flows.map(storable))];
}

/** Says why, to someone who sees both flows. For anyone else the limited one is a flow that doesn't exist. */
export async function refuseLimited(db: Transaction, caller: Caller, flowId: string, slugs: string[]): Promise<void> {
  if (slugs.length === 0) return;
  const used = await db.flow.findFirst({
    where: { slug: { in: slugs }, NOT: usableBy(flowId), ...visibleFlows(caller) },
    select: { name: true, folder: { select: { name: true } } },
  });
  if (!used) return;
  const message = `This flow uses "${used.name}", which only flows in the limited folder "${used.folder?.name}" can use.`;
  throw new ApiError(422, message, { code: 'limited-flow' });
}
