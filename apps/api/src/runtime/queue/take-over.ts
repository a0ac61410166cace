import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Platform } from '../../platform/platform.ts';
import type { Lease } from '../log/load-run.ts';
import type { RunQueue } from './queue.ts';

const PAGE = 500;

// A run is stranded if its lease belongs to a worker that is gone, or its workflow has ended or never reached DBOS. So
// is one that this worker should hold and doesn't: DBOS drops those that it fails to read back, as in an outage.
// The new lease number fences the old worker, should it lease out to be alive.
const CLAIM = `
  with stranded as (
    select runs.id, runs."leaseNumber", workflow.status is distinct from 'SUCCESS' as lost
    from runs left join dbos.workflow_status workflow on workflow.workflow_uuid = runs.id || '/' || runs."leaseNumber"
    where runs.status in ('queued', 'running') and case
      when runs."leaseNumber" = 1 and runs."firstWorker" is not null then
        not exists (select from workers where id = runs."firstWorker")
        or (runs."firstWorker" = $1 and runs.id || '/1' <> all($2)
          and runs."leasedAt" < now() at time zone 'utc' - interval '10 seconds')
      when workflow.status is null then runs."leasedAt" < now() at time zone 'utc' - interval '5 seconds'
      when workflow.status = 'PENDING' then not exists (select from workers where id = workflow.executor_id)
        or (workflow.executor_id = $1 and workflow.workflow_uuid <> all($2)
          and greatest(workflow.created_at, workflow.started_at_epoch_ms) < (extract(epoch from now()) - 10) * 1000)
      else workflow.status <> 'ENQUEUED' end
    order by runs.id limit ${PAGE}
    for no key update of runs skip locked
  )
  update runs set "leaseNumber" = runs."leaseNumber" + 1, status = 'queued', "leasedAt" = now() at time zone 'utc',
    "lostLeases" = "lostLeases" + lost::int
  from stranded where runs.id = stranded.id
  returning runs.id, runs."leaseNumber", source`;

export async function takeOver(
  { database, log }: Pick<Platform, 'database' | 'log'>,
  queue: RunQueue,
  workerId: string,
): Promise<void> {
  const { rows } = await database.pool.query<Lease>(CLAIM, [workerId, queue.held]);
  for (const lease of rows) {
    log.info({ runId: lease.id }, 'A run was taken over');
    await queue.give(lease);
  }
}

/** DBOS keeps every workflow. Ours say nothing that the run doesn't, so those that are done with are deleted. */
export async function deletePastLeases({ database, stopping }: Pick<Platform, 'database' | 'stopping'>): Promise<void> {
  while (!stopping.aborted) {
    const { rows } = await database.pool.query<{ id: string }>(`
      select workflow_uuid as id from dbos.workflow_status workflow
      where name = 'turn' and status <> 'ENQUEUED'
        and (status <> 'PENDING' or not exists (select from workers where id = workflow.executor_id))
        and not exists (
          select from runs where runs.id = left(workflow_uuid, 36)::uuid and runs.status in ('queued', 'running')
            and workflow_uuid = runs.id || '/' || runs."leaseNumber")
      limit ${PAGE}`);
    if (rows.length > 0) await DBOS.deleteWorkflows(rows.map(({ id }) => id));
    if (rows.length < PAGE) return;
  }
}
