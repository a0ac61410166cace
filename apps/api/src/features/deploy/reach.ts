import type { Caller } from '../../platform/access/caller.ts';
import { seesAllFlows, visibleFlows } from '../../platform/access/visible-flows.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { usesOf } from '../flows/uses.ts';
import type { Incoming } from './incoming.ts';

/**
 * A key for chosen flows changes only those. Nor may it make them use any other, or it could run that through them.
 * The answer is the same whether or not the other flow exists.
 */
export async function whyOutOfReach(db: Transaction, caller: Caller, flow: Incoming): Promise<string | undefined> {
  if (seesAllFlows(caller)) return undefined;
  const used = usesOf(flow.document);
  const chosen = await db.flow.findMany({
    where: { slug: { in: [flow.slug, ...used] }, ...visibleFlows(caller) },
    select: { slug: true },
  });
  const isChosen = (slug: string): boolean => chosen.some((each) => each.slug === slug);
  if (!isChosen(flow.slug)) return 'The key is for chosen flows, and this is not one of them.';
  const other = used.find((slug) => !isChosen(slug));
  return other === undefined ? undefined : `It uses the flow "${other}", which is not one of the key's chosen flows.`;
}
