import type { RunFilter, RunPage } from '@signalbox/contracts/runs';
import type { Db } from '../../database/database.ts';
import type { Prisma } from '../../database/generated/client.ts';
import { firstIdAt } from './run-id.ts';
import { SUMMARY, summaryOf } from './summaries.ts';

/** Each filter has an index that ends in the id, so a page costs the same however many runs there are. */
export async function listRuns(db: Db, flowId: string, filter: RunFilter): Promise<RunPage> {
  const { limit } = filter;
  const rows = await db.run.findMany({
    where: { flowId, AND: conditionsOf(filter) },
    select: SUMMARY,
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const runs = rows.slice(0, limit).map(summaryOf);
  return { runs, next: rows.length > limit ? (runs.at(-1)?.id ?? null) : null };
}

function conditionsOf(filter: RunFilter): Prisma.RunWhereInput[] {
  const { status, source, trigger, version, since, until, cursor, took, undecided } = filter;
  const isReal = { version: { not: null } };
  return [
    { source, trigger, version },
    status === 'completed-with-failures' ? { flawed: true } : { status },
    { id: { gte: since && firstIdAt(since), lt: until && firstIdAt(until) } },
    { id: { lt: cursor } },
    took === undefined ? {} : { ...isReal, taken: { has: took } },
    undecided === undefined ? {} : { ...isReal, undecided: { has: undecided } },
  ];
}
