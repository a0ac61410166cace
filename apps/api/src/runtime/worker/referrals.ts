import { isRunEvent } from '@signalbox/contracts/run-log';
import { ApiError } from '../../platform/http/api-error.ts';
import { callFlow } from '../flow-calls/call-flow.ts';
import type { Command } from '../log/commands.ts';
import type { StoredRun } from '../log/load-run.ts';
import { commandFor } from '../requests/own-agents.ts';
import { requestInputOf } from '../requests/request-input.ts';
import { lineageOf } from '../runs/lineage.ts';
import type { WorkerDeps } from './deps.ts';
import type { Assignment } from './plan.ts';

/** A call for which the run waits with no worker. */
type Referral = Extract<Assignment, { by: 'reviewer' | 'person' | 'policy' | 'flow' }>;

/** Safe to do twice. Gives the answer if there is one already, and a later one comes as a command. */
export async function refer(deps: WorkerDeps, run: StoredRun, assignment: Referral): Promise<Command | undefined> {
  const { reviewDesk, requests } = deps;
  const { id: runId, depth } = run;
  if (assignment.by === 'reviewer') {
    await reviewDesk.open({ id: runId }, assignment.call, assignment.before.filter(isRunEvent));
    return undefined;
  }
  if (assignment.by === 'person') {
    await deps.handoverDesk.open({ id: runId }, assignment.call, assignment.before.filter(isRunEvent));
    return undefined;
  }
  const call = assignment.call.id;
  if (assignment.by === 'flow') {
    const answered = await callFlow(deps, run, assignment.call, assignment.run);
    return answered && { type: 'call-answered', call, ...answered };
  }
  try {
    const input = await requestInputOf(deps, run, assignment.call, assignment.as);
    return commandFor(call, await requests.put(input, { runId, call }, assignment.request, depth, lineageOf(run)));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return commandFor(call, { id: null, decision: 'deny', message: error.message });
  }
}
