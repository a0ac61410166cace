import type { Transaction } from '../database/database.ts';
import type { Prisma } from '../database/generated/client.ts';
import type { Caller } from './caller.ts';

// The one rule on who sees which flows. Every list, search and count goes through one of these.

/** Admins, and the keys that they make without choosing flows. */
export function seesAllFlows(caller: Caller): boolean {
  if (caller.kind === 'api-key') return caller.flowIds === null;
  return caller.kind !== 'person' || caller.role === 'admin';
}

export function visibleFolders(caller: Caller): Prisma.FolderWhereInput {
  if (caller.kind === 'api-key' && caller.flowIds) return { flows: { some: visibleFlows(caller) } };
  return seesAllFlows(caller) ? {} : { OR: [{ isLimited: false }, { members: { some: { personId: caller.id } } }] };
}

/** Put it under `AND` beside any other `OR`. */
export function visibleFlows(caller: Caller): Prisma.FlowWhereInput {
  // Under `OR` as a person's is, so that an `id` beside it is not replaced.
  if (caller.kind === 'api-key' && caller.flowIds) return { OR: [{ id: { in: caller.flowIds } }] };
  return seesAllFlows(caller) ? {} : { OR: [{ folderId: null }, { folder: visibleFolders(caller) }] };
}

/** A run that a hidden flow led to, such as its request to the policy, is hidden with it. */
export function visibleRuns(caller: Caller): Prisma.RunWhereInput {
  if (seesAllFlows(caller)) return {};
  const flow = visibleFlows(caller);
  return { flow, adminsOnly: false, OR: [{ originId: null }, { origin: flow }] };
}

/** Stands among the hidden ids for the limited flows that are gone, whose runs in other flows are `adminsOnly`. */
const DELETED_FLOWS = '(deleted)';

/** For SQL, and for lists that come from no table. */
export async function hiddenFlowIds(db: Transaction, caller: Caller): Promise<string[]> {
  if (seesAllFlows(caller)) return [];
  const flows = await db.flow.findMany({ where: { NOT: visibleFlows(caller) }, select: { id: true } });
  return [...flows.map(({ id }) => id), DELETED_FLOWS];
}

/** `visibleRuns` as a condition on `runs`. `hidden` is the parameter that holds `hiddenFlowIds`, as in `$2`. */
export function visibleRunsSql(hidden: string): string {
  return `runs."flowId" <> all(${hidden}::text[]) and ${ORIGIN_SQL} <> all(${hidden}::text[])`;
}

/** The id among `hiddenFlowIds` that would hide a run besides its own flow's, or empty text. */
export const ORIGIN_SQL = `case when runs."adminsOnly" then '${DELETED_FLOWS}' else coalesce(runs."originId", '') end`;

/**
 * The flows that this one may call, use as tools or watch: those in no limited folder, and those in its own. Its runs
 * show what they did, so the rule is the same whoever starts it.
 */
export function usableBy(flowId: string | undefined): Prisma.FlowWhereInput {
  const beside = flowId === undefined ? [] : [{ folder: { flows: { some: { id: flowId } } } }];
  return { OR: [{ folderId: null }, { folder: { isLimited: false } }, ...beside] };
}
