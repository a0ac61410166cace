import type { AuditFilter, AuditPage } from '@signalbox/contracts/audit';
import type { Db } from '../database/database.ts';
import type { Prisma } from '../database/generated/client.ts';

export async function searchAudit(db: Db, filter: AuditFilter, size: number, cursor?: string): Promise<AuditPage> {
  const rows = await db.auditEntry.findMany({
    where: { ...whereOf(filter), id: { lt: cursor === undefined ? undefined : BigInt(cursor) } },
    omit: { actorId: true },
    orderBy: { id: 'desc' },
    take: size + 1,
  });
  const entries = rows
    .slice(0, size)
    .map((row) => ({ ...row, id: String(row.id), at: row.at.toISOString(), details: JSON.parse(row.details) }));
  return { entries, next: rows.length > size ? (entries.at(-1)?.id ?? null) : null };
}

/** Skips through the index from one action to the next, where DISTINCT would read the whole log. */
export async function auditActions(db: Db): Promise<string[]> {
  const rows = await db.$queryRaw<{ action: string }[]>`
    with recursive found (action) as (
      select min(action) from audit_entries
      union all
      select (select min(action) from audit_entries where action > found.action) from found where action is not null
    )
    select action from found where action is not null`;
  return rows.map(({ action }) => action);
}

function whereOf({ action, outcome, search, from, to }: AuditFilter): Prisma.AuditEntryWhereInput {
  // Prisma leaves LIKE's wildcards as they are.
  const text = { contains: search?.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  return {
    action: action || undefined,
    outcome: outcome || undefined,
    at: { gte: from, lt: to },
    OR: search ? [{ actorName: text }, { subject: text }, { subjectId: search }, { details: text }] : undefined,
  };
}
