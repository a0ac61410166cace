import { DBOS } from '@dbos-inc/dbos-sdk';
import type { RunQueue } from './queue.ts';

/** Deletes the queue's records of runs that are gone: their leases and alarms. False while a worker still holds one. */
export function deleteWorkflowsOf(queue: RunQueue, runIds: string[]): Promise<boolean> {
  return queue.dbos.use(async () => {
    const workflows = await DBOS.listWorkflows({ workflow_id_prefix: runIds, loadInput: false, loadOutput: false });
    const idle = workflows.filter(({ status }) => status !== 'PENDING');
    if (idle.length > 0) await DBOS.deleteWorkflows(idle.map(({ workflowID }) => workflowID));
    return idle.length === workflows.length;
  });
}
