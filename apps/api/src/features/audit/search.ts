import type { AuditFilter, AuditPage } from '@signalbox/contracts/audit';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';

export async function searchAudit(db: Db, filter: AuditFilter, size: number, cursor?: string): Promise<AuditPage> {
  const rows = await db.auditEntry.findMany({
    where: { ...whereOf(filter), id: { lt: cursor === undefined ? undefined : BigInt(cursor) } },
    orderBy: { id: 'desc' },
    take: size + 1,
  });
  const entries = rows.slice(0, size).map(({ flowNames, ...row }) => ({
    ...row,
    id: String(row.id),
    at: row.at.toISOString(),
    details: { ...JSON.parse(row.details), ...(flowNames && { flowNames: JSON.parse(flowNames) }) },
  }));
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
  return {
    action: action || undefined,
    at: { gte: from, lt: to },
    AND: [
      outcome === 'review' ? { action: { startsWith: 'review.' } } : { outcome: outcome || undefined },
      search ? mentioning(search) : {},
    ],
  };
}

function mentioning(search: string): Prisma.AuditEntryWhereInput {
  // Prisma leaves LIKE's wildcards as they are.
  const like = (text: string) => ({ contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' }) as const;
  const [text, inJson] = [like(search), like(JSON.stringify(search).slice(1, -1))];
  return {
    OR: [
      ...[{ actorId: search }, { actorName: text }, { actorEmail: text }],
      ...[{ subjectId: search }, { subject: text }, { details: inJson }, { flowNames: inJson }],
    ],
  };
}
