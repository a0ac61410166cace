import { isRunEvent } from '@signalbox/contracts/run-log';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Command } from '../log/commands.ts';
import { commandFor } from '../requests/own-agents.ts';
import type { WorkerDeps } from './deps.ts';
import type { Assignment } from './plan.ts';

/** A call for which the run waits with no worker. */
type Referral = Extract<Assignment, { by: 'reviewer' | 'policy' }>;

/** Safe to do twice. Gives the answer if there is one already, and a later one comes as a command. */
export async function refer(
  { reviewDesk, requests }: WorkerDeps,
  runId: string,
  assignment: Referral,
): Promise<Command | undefined> {
  if (assignment.by === 'reviewer') {
    await reviewDesk.open({ id: runId }, assignment.call, assignment.before.filter(isRunEvent));
    return undefined;
  }
  const { id: call, args, usedBy } = assignment.call;
  const slug = usedBy?.agent.id ?? '';
  const input = { ...assignment.as, agent: { slug, name: usedBy?.agent.name ?? slug }, args };
  try {
    return commandFor(call, await requests.put(input, { runId, call }, assignment.request));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return commandFor(call, { id: null, decision: 'deny', message: error.message });
  }
}
