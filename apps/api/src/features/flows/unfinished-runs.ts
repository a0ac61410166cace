import type { UnfinishedRuns } from '@signalbox/contracts/flows';
import { hasEnded, isPreview, RUN_SOURCES, RUN_STATES } from '@signalbox/contracts/runs';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';

const NAMED = 20;

/** The real runs of a flow that have not ended. A preview belongs to the draft, and goes with it. */
export function unfinishedRunsOf(flowId: string): Prisma.RunWhereInput {
  return {
    flowId,
    status: { in: RUN_STATES.filter((status) => !hasEnded(status)) },
    source: { in: RUN_SOURCES.filter((source) => !isPreview(source)) },
  };
}

/** Throws a refusal that names them. Until the transaction ends, no run of the flow can be stored. */
export async function checkNoUnfinishedRuns(tx: Transaction, flowId: string): Promise<void> {
  await tx.$executeRaw`select from flows where id = ${flowId} for update`;
  const where = unfinishedRunsOf(flowId);
  const rows = await tx.run.findMany({
    where,
    orderBy: { id: 'desc' },
    take: NAMED,
    select: {
      ...{ id: true, status: true, source: true, startedBy: true, createdAt: true },
      reviews: { where: { status: 'pending' }, select: { title: true } },
    },
  });
  if (rows.length === 0) return;
  const count = await tx.run.count({ where });
  const runs = rows.map(({ createdAt, reviews, ...run }) => ({
    ...run,
    createdAt: createdAt.toISOString(),
    reviews: reviews.map(({ title }) => title),
  }));
  const [these, them] = count === 1 ? ['a run that has', 'it'] : [`${count} runs that have`, 'them'];
  throw new ApiError(409, `This flow has ${these} not ended. Cancel ${them}, or let ${them} end, before deleting it.`, {
    code: 'unfinished-runs',
    details: { count, runs } as UnfinishedRuns,
  });
}
