import { BAD_ENDS, type RunConditions, type RunFilter, type RunPage, type RunSummary } from '@signalbox/contracts/runs';
import type { Caller } from '../../platform/access/caller.ts';
import { visibleRuns } from '../../platform/access/visible-flows.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { firstIdAt } from './run-id.ts';
import { SUMMARY, summaryOf } from './summaries.ts';

/** Each filter has an index that ends in the id, so a page costs the same however many runs there are. */
export async function listRuns(
  db: Db,
  caller: Caller,
  flowId: string,
  filter: RunFilter,
  withoutVersions: number[],
): Promise<RunPage> {
  const { limit, cursor } = filter;
  const where = { flowId, AND: conditionsOf(caller, filter, withoutVersions) };
  const rows = await db.run.findMany({
    where: { ...where, id: { lt: cursor } },
    select: SUMMARY,
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const pastNewerPage = cursor
    ? await db.run.findFirst({
        where: { ...where, id: { gte: cursor } },
        select: { id: true },
        orderBy: { id: 'asc' },
        skip: limit,
      })
    : null;
  return pageOf(db, rows.map(summaryOf), limit, pastNewerPage?.id);
}

/** `found` has one run more than the page holds, if there is a next page. */
export async function pageOf(db: Db, found: RunSummary[], limit: number, previous?: string): Promise<RunPage> {
  const runs = found.slice(0, limit);
  const retries = await db.retry.findMany({
    where: { ofRunId: { in: runs.map(({ id }) => id) } },
    select: { ofRunId: true },
  });
  return {
    runs,
    retried: retries.flatMap(({ ofRunId }) => ofRunId ?? []),
    next: found.length > limit ? (runs.at(-1)?.id ?? null) : null,
    previous: previous ?? null,
  };
}

export function conditionsOf(caller: Caller, filter: RunConditions, withoutVersions: number[]): Prisma.RunWhereInput[] {
  const { status, source, trigger, version, since, until, took, undecided, rating } = filter;
  const isReal = { version: { not: null, notIn: withoutVersions } };
  return [
    visibleRuns(caller),
    { source, trigger, version },
    withStatus(status),
    { id: { gte: since && firstIdAt(since), lt: until && firstIdAt(until) } },
    took === undefined ? {} : { ...isReal, taken: { has: took } },
    undecided === undefined ? {} : { ...isReal, undecided: { has: undecided } },
    filter.guarantees === undefined ? {} : { brokeGuarantee: true },
    rating === undefined ? {} : { ratings: { some: { rating } } },
  ];
}

function withStatus(status: RunConditions['status']): Prisma.RunWhereInput {
  if (status === 'went-wrong') return { version: { not: null }, OR: [{ status: { in: BAD_ENDS } }, { flawed: true }] };
  return status === 'completed-with-failures' ? { flawed: true } : { status };
}
