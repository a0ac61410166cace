import { hasRole } from '@signalbox/contracts/accounts';
import { flowOfOneStep } from '@signalbox/engine';
import { checkFlow, type Flow } from '@signalbox/graph';
import type { FastifyRequest } from 'fastify';
import { personOf } from '../../platform/access/caller.ts';
import { refuseToRun } from '../../runtime/runs/new-run.ts';
import { refuseErrors } from '../flows/checks.ts';
import { callsOf } from '../flows/facts.ts';
import { refuseLimited } from '../flows/uses.ts';
import type { RunDeps } from './deps.ts';

/** The draft to try out: the one on screen, if its sender could have stored it, and otherwise the stored one. `alone` keeps one step of it. */
export async function previewDocument(
  { db, flows }: Pick<RunDeps, 'db' | 'flows'>,
  request: FastifyRequest,
  flowId: string,
  { onScreen, alone, isRehearsal }: { onScreen?: Flow; alone?: string; isRehearsal?: boolean },
): Promise<Flow> {
  const stored = await flows.draft(flowId);
  const document = onScreen && hasRole(personOf(request).role, 'developer') ? checkFlow(onScreen) : stored.document;
  const use = isRehearsal ? 'rehearsed' : 'run';
  if (alone === undefined) refuseErrors(document, use);
  const tried = alone === undefined ? document : oneStepOf(document, alone, use);
  await refuseLimited(db, personOf(request), flowId, callsOf(tried));
  return tried;
}

/** An error elsewhere in the flow doesn't keep a step from being tried. */
export function oneStepOf(flow: Flow, stepId: string, use: 'run' | 'rehearsed'): Flow {
  try {
    const part = flowOfOneStep(flow, stepId);
    refuseErrors(flow, use, new Set([...part.steps, ...(part.connections ?? [])].map(({ id }) => id)));
    return part;
  } catch (error) {
    return refuseToRun(error);
  }
}
