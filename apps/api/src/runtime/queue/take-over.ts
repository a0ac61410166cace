import { DBOS, type GetWorkflowsInput, type WorkflowStatus } from '@dbos-inc/dbos-sdk';
import type { Platform } from '../../platform/platform.ts';
import { type RunQueue, WORKFLOW } from './queue.ts';
import { type Ticket, workflowIdOf } from './ticket.ts';

type Deps = Pick<Platform, 'database' | 'db' | 'log' | 'stopping'>;

interface Unfinished extends Omit<Ticket, 'cause'> {
  lostLeases: number;
  ageMs: number;
}

/** Small, as other statements wait behind each on the embedded database. */
const PAGE = 100;
/** How long a lease may take to reach DBOS, or to begin once DBOS has handed it out. */
const GRACE_MS = 5000;
const LONGEST_RETRY_DELAY_SECONDS = 30;

const UNFINISHED = `
  select id, "leaseNumber", source, "flowId", version, "lostLeases",
    extract(epoch from now() at time zone 'utc' - "leasedAt")::float8 * 1000 as "ageMs"
  from runs where status in ('queued', 'running') and ($1::uuid is null or id > $1) order by id limit ${PAGE}`;

// The new lease number fences the old worker, should it turn out to be alive.
const NEXT_LEASE = `
  update runs set "leaseNumber" = "leaseNumber" + 1, status = 'queued', "leasedAt" = now() at time zone 'utc'
  where id = (
    select id from runs where id = $1 and "leaseNumber" = $2 and status in ('queued', 'running')
    for no key update skip locked)`;

/** Gives a new lease to each run at work whose own is not in hand. Gives the time to look again, if one is in doubt. */
export async function takeOver(deps: Deps, queue: RunQueue, workerId: string): Promise<Date | undefined> {
  let isAnyInDoubt = false;
  let runs: Unfinished[] = [];
  do {
    runs = (await deps.database.pool.query<Unfinished>(UNFINISHED, [runs.at(-1)?.id])).rows;
    if (runs.length === 0) break;
    const workflowIDs = runs.map(workflowIdOf);
    const listed = await queue.dbos.use(() => list({ workflowName: WORKFLOW, workflowIDs }));
    const workflows = new Map(listed.map((workflow) => [workflow.workflowID, workflow]));
    const live = await liveWorkers(deps);
    for (const run of runs) {
      const workflow = workflows.get(workflowIdOf(run));
      const state = stateOf(run, workflow, { live, workerId, queue });
      if (state === 'in hand') continue;
      if (state === 'in doubt' || !(await renew(deps, queue, run, workflow))) isAnyInDoubt = true;
    }
  } while (runs.length === PAGE && !deps.stopping.aborted);
  return isAnyInDoubt ? new Date(Date.now() + GRACE_MS) : undefined;
}

function stateOf(
  run: Unfinished,
  workflow: WorkflowStatus | undefined,
  { live, workerId, queue }: { live: Set<string | undefined>; workerId: string; queue: RunQueue },
): 'in hand' | 'in doubt' | 'stranded' {
  if (!workflow) return run.ageMs < GRACE_MS ? 'in doubt' : 'stranded';
  const { status, executorId, workflowID, dequeuedAt, createdAt } = workflow;
  if (status === 'ENQUEUED' || status === 'DELAYED') return 'in hand';
  if (status !== 'PENDING' || !live.has(executorId)) return 'stranded';
  if (executorId !== workerId || queue.holds(workflowID)) return 'in hand';
  // DBOS drops a workflow that it fails to read back, as in an outage.
  return Date.now() - (dequeuedAt ?? createdAt) < GRACE_MS ? 'in doubt' : 'stranded';
}

/** False if the run has moved on, or another process is at it. */
async function renew(deps: Deps, queue: RunQueue, run: Unfinished, last?: WorkflowStatus): Promise<boolean> {
  const { id, leaseNumber, source, flowId, version, lostLeases } = run;
  if (!(await deps.database.pool.query(NEXT_LEASE, [id, leaseNumber])).rowCount) return false;
  deps.log.info({ runId: id }, 'A run was taken over');
  const cause = last?.status === 'SUCCESS' ? 'handover' : 'retry';
  const delaySeconds = last?.status === 'ERROR' ? Math.min(2 ** lostLeases, LONGEST_RETRY_DELAY_SECONDS) : 0;
  await queue.submit({ id, leaseNumber: leaseNumber + 1, source, flowId, version, cause }, delaySeconds);
  return true;
}

/** DBOS keeps every workflow. Ours say nothing that the run doesn't, so those that are done with are deleted. */
export async function deletePastLeases(deps: Deps): Promise<void> {
  await deleteAll(deps, { status: ['SUCCESS', 'ERROR', 'CANCELLED'] });
  // A database of 0.1.0 has these. Their runs are taken over, as they have no lease.
  await deleteAll(deps, { workflowName: 'turn' });
  const pending = await list({ status: 'PENDING' });
  if (pending.length === 0) return;
  const live = await liveWorkers(deps);
  const orphans = pending.filter(({ executorId }) => !live.has(executorId));
  if (orphans.length > 0) await DBOS.deleteWorkflows(orphans.map(({ workflowID }) => workflowID));
}

async function deleteAll({ stopping }: Deps, filter: GetWorkflowsInput): Promise<void> {
  while (!stopping.aborted) {
    const page = await list({ ...filter, limit: PAGE });
    if (page.length > 0) await DBOS.deleteWorkflows(page.map(({ workflowID }) => workflowID));
    if (page.length < PAGE) return;
  }
}

function list(filter: GetWorkflowsInput): Promise<WorkflowStatus[]> {
  return DBOS.listWorkflows({ ...filter, loadInput: false, loadOutput: false });
}

/** Read it after the workflows, so that a worker which has just started is in it. */
async function liveWorkers({ db }: Deps): Promise<Set<string | undefined>> {
  return new Set((await db.worker.findMany({ select: { id: true } })).map(({ id }) => id));
}
