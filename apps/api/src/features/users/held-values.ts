import type { HeldValue } from '@signalbox/contracts/users';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';

/** The latest first. */
export async function heldValues(db: Db, where: Prisma.MemoryValueWhereInput, take?: number): Promise<HeldValue[]> {
  const rows = await db.memoryValue.findMany({
    where,
    include: { flow: { select: { name: true } } },
    orderBy: [{ updatedAt: 'desc' }, { name: 'asc' }],
    take,
  });
  return rows.map(({ flow, userId: _, ownerKind, value, updatedAt, ...row }) => ({
    ...row,
    flowName: flow.name,
    ownerKind: ownerKind as HeldValue['ownerKind'],
    value: JSON.parse(value),
    updatedAt: updatedAt.toISOString(),
  }));
}
