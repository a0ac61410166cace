import { hasRole } from '@signalbox/contracts/accounts';
import { checkFlow, type Flow } from '@signalbox/graph';
import type { FastifyRequest } from 'fastify';
import { personOf } from '../../platform/access/caller.ts';
import { refuseErrors } from '../flows/checks.ts';
import type { RunDeps } from './deps.ts';

/** The draft to try out: the one on screen, if its sender could have stored it, and otherwise the stored one. */
export async function previewDocument(
  { flows }: Pick<RunDeps, 'flows'>,
  request: FastifyRequest,
  flowId: string,
  onScreen?: Flow,
): Promise<Flow> {
  const stored = await flows.draft(flowId);
  const document = onScreen && hasRole(personOf(request).role, 'developer') ? checkFlow(onScreen) : stored.document;
  refuseErrors(document, 'run');
  return document;
}
