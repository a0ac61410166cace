import type { JsonObject } from '@signalbox/conditions';
import { type AnswerTo, type MemoryCall, memoryExcess } from '@signalbox/engine';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { MemoryValue } from '../../platform/database/generated/client.ts';
import type { StoredRun } from '../log/load-run.ts';
import type { Programs } from '../programs/programs.ts';

type Owner = Pick<MemoryValue, 'flowId' | 'isPreview' | 'ownerKind' | 'owner'>;

/** The flow, the user and whether it is a preview all come from the stored run, so nothing in a flow can change them. */
export async function answerFromMemory(
  { db, programs }: { db: Db; programs: Programs },
  run: StoredRun,
  { flow, under, read, write }: MemoryCall,
): Promise<AnswerTo<'memory'>> {
  const flowId = flow === undefined ? run.flowId : (await programs.ofRun(run)).called.get(flow)?.flowId;
  const id = under ?? run.userId;
  if (flowId === undefined || id === null) return { error: 'Memory was not used, as its flow or user is unknown.' };
  const owner = { flowId, isPreview: run.fromPreview, ownerKind: under === undefined ? 'user' : 'key', owner: id };
  if (write) return db.$transaction((tx) => writeValues(tx, run, owner, write));
  const rows = await db.memoryValue.findMany({ where: { ...owner, name: { in: read } } });
  return { result: Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])) };
}

async function writeValues(
  tx: Transaction,
  run: StoredRun,
  owner: Owner,
  write: JsonObject,
): Promise<AnswerTo<'memory'>> {
  // Writes to one owner take turns, so that together they can't pass a limit.
  await tx.$executeRaw`select pg_advisory_xact_lock(hashtextextended(${JSON.stringify(owner)}, 0))`;
  // An erasure deletes a user's runs and then their values, so a run that it has deleted must write nothing.
  const mayWrite = await tx.$executeRaw`
    select from flows, runs where flows.id = ${owner.flowId} and runs.id = ${run.id}::uuid
      and "leaseNumber" = ${run.leaseNumber} for key share`;
  if (!mayWrite) return { error: 'Nothing was written, as the flow has been deleted.' };
  const held = await tx.$queryRaw<{ name: string; bytes: number }[]>`
    select name, octet_length(value) as bytes from memory_values where "flowId" = ${owner.flowId}
      and "isPreview" = ${owner.isPreview} and "ownerKind" = ${owner.ownerKind} and owner = ${owner.owner}`;
  const excess = memoryExcess(
    held.map(({ name, bytes }) => [name, bytes]),
    write,
  );
  if (excess) return excess;
  const common = { ...owner, userId: run.userId, updatedAt: new Date() };
  await tx.memoryValue.deleteMany({ where: { ...owner, name: { in: Object.keys(write) } } });
  await tx.memoryValue.createMany({
    data: Object.entries(write).flatMap(([name, value]) =>
      value === null ? [] : { ...common, name, value: JSON.stringify(value) },
    ),
  });
  return { result: {} };
}
