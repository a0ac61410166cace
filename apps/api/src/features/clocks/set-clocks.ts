import { triggersOfKind } from '@signalbox/graph';
import { clockFaultOf } from '@signalbox/lint';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { nextTime, type Schedule } from './schedule.ts';

/** Call it in the transaction that changes what is published. A clock that stays as it was keeps its next time. */
export async function setClocks(tx: Transaction, flowId: string, version: number | null): Promise<void> {
  const wanted = version === null ? [] : await schedulesOf(tx, flowId, version);
  await tx.clock.deleteMany({ where: { flowId, NOT: wanted } });
  const data = wanted.map((clock) => ({ ...clock, flowId, nextAt: nextTime(clock, new Date()) }));
  await tx.clock.createMany({ data, skipDuplicates: true });
}

async function schedulesOf(tx: Transaction, flowId: string, number: number): Promise<(Schedule & { step: string })[]> {
  const { document } = await tx.flowVersion.findUniqueOrThrow({ where: { flowId_number: { flowId, number } } });
  return triggersOfKind(JSON.parse(document), 'schedule').map(({ id, name, cron = '', timezone }) => {
    const clock = { step: id, cron, timezone: timezone || 'UTC' };
    const fault = clockFaultOf(clock);
    if (fault) throw new ApiError(422, `The clock "${name || id}" can't be set. ${fault}`, { code: 'bad-clock' });
    return clock;
  });
}
