import type { Context } from '../../platform/context.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Command } from '../log/commands.ts';
import { commandFor } from '../requests/own-agents.ts';
import type { Errand } from './plan.ts';

/** A call for which the run waits with no worker. */
type Referral = Extract<Errand, { by: 'reviewer' | 'policy' }>;

/** Safe to do twice. Gives the answer if there is one already, and a later one comes as a command. */
export async function refer(
  { runs, requests }: Context,
  runId: string,
  errand: Referral,
): Promise<Command | undefined> {
  if (errand.by === 'reviewer') {
    await runs.reviewDesk?.open({ id: runId }, errand.call);
    return undefined;
  }
  const { id: call, args, usedBy } = errand.call;
  const slug = usedBy?.agent.id ?? '';
  const input = { ...errand.as, agent: { slug, name: usedBy?.agent.name ?? slug }, args };
  try {
    return commandFor(call, await requests.put(input, { runId, call }, errand.request));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return commandFor(call, { id: null, decision: 'deny', message: error.message });
  }
}
