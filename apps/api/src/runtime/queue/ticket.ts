import { isPreview } from '@signalbox/contracts/runs';
import type { Lease } from '../log/load-run.ts';
import type { RunSubject } from '../programs/programs.ts';
import type { Claim } from './allot.ts';

/** A lease on its way to a worker, with what decides its turn. It is the input of the lease's workflow. */
export interface Ticket extends Lease, Pick<RunSubject, 'flowId' | 'version'> {
  /** `retry` follows a lease that was lost, and `handover` one that a stopping worker gave back. */
  cause: 'start' | 'command' | 'alarm' | 'cancel' | 'handover' | 'retry';
}

/** A policy decision or a cancellation must not wait behind long runs, so it starts in the process that was asked. */
export function needsPlace({ source, cause }: Ticket): boolean {
  return source !== 'request' && cause !== 'cancel';
}

export function claimOf({ flowId, source, cause }: Ticket): Claim {
  if (isPreview(source)) return { share: `${flowId} previews`, goesFirst: true };
  return { share: flowId, goesFirst: source === 'chat' || source === 'request' || cause === 'command' };
}

export function workflowIdOf({ id, leaseNumber }: Pick<Lease, 'id' | 'leaseNumber'>): string {
  return `${id}/${leaseNumber}`;
}
