import { randomUUID } from 'node:crypto';
import type { DataSetSummary, NumberedRow } from '@signalbox/contracts/evaluations';
import type { DataRow } from '@signalbox/engine/evaluations';
import type { SignedIn } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { notFound } from '../../platform/http/api-error.ts';

export interface SourcedRow {
  row: DataRow;
  runId?: string;
}

type Reading = Pick<DataSetSummary, 'columns' | 'step' | 'expected'>;

interface NewDataSet extends Pick<DataSetSummary, 'name' | 'source' | 'columns' | 'step'> {
  flowId: string;
  rows: SourcedRow[];
}

const COUNTED = { _count: { select: { rows: true } } } as const;

export async function storeDataSet(db: Db, actor: SignedIn, given: NewDataSet): Promise<DataSetSummary> {
  const { flowId, source, columns, step, rows } = given;
  const name = storable(given.name);
  const expected = [...new Set(rows.flatMap(({ row }) => Object.keys(row.expected)))];
  const reading: Reading = { columns, step, expected };
  const id = await db.$transaction(async (tx) => {
    // An erasure deletes the runs first. So it waits for this lock and then finds the rows, or they are left out here.
    const runs = await tx.$queryRaw<{ id: string; userId: string | null }[]>`
      select id, "userId" from runs where id = any(${rows.flatMap(({ runId }) => runId ?? [])}::uuid[])
      order by id for key share`;
    const users = new Map(runs.map(({ id, userId }) => [id, userId]));
    const { id: dataSetId } = await tx.dataSet.create({
      data: { flowId, name, source, reading: JSON.stringify(reading), createdBy: actor.name },
    });
    const { count } = await tx.dataRow.createMany({
      data: rows
        .filter(({ runId }) => runId === undefined || users.has(runId))
        .map(({ row, runId }, position) => ({
          ...{ id: randomUUID(), dataSetId, position, row: JSON.stringify(row) },
          ...(runId && { runId, userId: users.get(runId) }),
        })),
    });
    const details = { dataSetId, source, rows: count };
    await recordAudit(tx, { actor, action: 'data-set.added', subject: name, subjectId: flowId, details });
    return dataSetId;
  });
  return readDataSetSummary(db, flowId, id);
}

export async function listDataSets(db: Db, flowId: string): Promise<DataSetSummary[]> {
  return (await db.dataSet.findMany({ where: { flowId }, include: COUNTED, orderBy: { id: 'desc' } })).map(present);
}

export async function readDataSetSummary(db: Db, flowId: string, id: string): Promise<DataSetSummary> {
  return present((await db.dataSet.findUnique({ where: { id, flowId }, include: COUNTED })) ?? notFound('data set'));
}

export async function readRows(
  db: Db,
  dataSetId: string,
  skip = 0,
  take?: number,
): Promise<(NumberedRow & { id: string })[]> {
  const rows = await db.dataRow.findMany({ where: { dataSetId }, orderBy: { position: 'asc' }, skip, take });
  return rows.map(({ id, row, runId }, index) => ({ id, number: skip + index + 1, row: JSON.parse(row), runId }));
}

/** Its evaluations go with it, as their results quote its rows. */
export async function deleteDataSet(db: Db, actor: SignedIn, flowId: string, id: string): Promise<void> {
  await db.$transaction(async (tx) => {
    const { name } = await tx.dataSet.delete({ where: { id, flowId } });
    const details = { dataSetId: id };
    await recordAudit(tx, { actor, action: 'data-set.deleted', subject: name, subjectId: flowId, details });
  });
}

function present(stored: Prisma.DataSetGetPayload<{ include: typeof COUNTED }>): DataSetSummary {
  const { id, name, source, reading, createdAt, createdBy, _count } = stored;
  return {
    ...{ id, name, source: source as DataSetSummary['source'], rows: _count.rows },
    ...(JSON.parse(reading) as Reading),
    ...{ createdAt: createdAt.toISOString(), createdBy },
  };
}
