import type { Db, Transaction } from '../../platform/database/database.ts';

/** A run that was being started as the flow went has been stored long before this. */
const GRACE_MS = 10 * 60_000;

/** Call it before deleting a flow. Runs of other flows name the versions that they call, and must still find them. */
export async function keepVersions(tx: Transaction, flowId: string): Promise<void> {
  await tx.$executeRaw`
    insert into kept_versions (id, "flowId", slug, number, document, "keptAt")
    select version.id, "flowId", slug, number, document, now() at time zone 'utc'
    from flow_versions version join flows on flows.id = "flowId" where "flowId" = ${flowId}`;
}

export async function deleteUncalledVersions(db: Db): Promise<void> {
  const before = new Date(Date.now() - GRACE_MS);
  // The next statement reads every run.
  if ((await db.keptVersion.count({ where: { keptAt: { lt: before } } })) === 0) return;
  await db.$executeRaw`
    delete from kept_versions where "keptAt" < ${before} and ("flowId", number) not in (
      select pin ->> 'flowId', (pin ->> 'version')::int
      from (select distinct pins from runs) called, json_array_elements(pins::json) pin)`;
}
