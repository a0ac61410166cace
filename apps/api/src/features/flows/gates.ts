import { counted } from '@signalbox/conditions';
import type { FailedChecks } from '@signalbox/contracts/flows';
import { blockingIn } from '@signalbox/contracts/guarantees';
import type { Caller } from '../../platform/access/caller.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';
import { failingTests } from './checks.ts';
import type { FlowDeps } from './deps.ts';
import { callsOf } from './facts.ts';
import { guaranteeReport } from './guarantees/report.ts';
import { LiveFlows } from './live-flows.ts';

// The slow checks before publishing, for the page and for a push. The quick ones are in `Release`.

const ATTEMPTS = 5;

/** What the checks were made against has been changed since. */
export class Overtaken extends Error {}

/** `together` is all that would be published at once. */
export async function failedChecks(
  deps: FlowDeps,
  actor: Caller,
  candidate: StoredVersion,
  live: LiveFlows,
  together = [candidate],
): Promise<FailedChecks> {
  return {
    tests: await failingTests(candidate.document, await deps.flows.calledBy(candidate, together), deps.sandbox.run),
    guarantees: blockingIn(await guaranteeReport(deps, actor, candidate, live, together)),
  };
}

/**
 * Checks are slow, so they are made outside the lock. They are made again if a flow that they went through has been
 * published meanwhile, or a caller and the flow that it calls could each pass against the other's old version.
 */
export async function withFreshChecks<T>(
  { db }: FlowDeps,
  checkAndCommit: (live: LiveFlows) => Promise<T>,
): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await checkAndCommit(await LiveFlows.read(db));
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new ApiError(409, 'The flows around this one keep being published while it is checked. Try again.');
}

/** Call it under the lock, with the flows as they were checked and as they are held. */
export function requireFresh(candidates: StoredVersion[], checked: LiveFlows, held: LiveFlows): void {
  for (const { slug, document } of candidates) {
    const flow = { slug, calls: callsOf(document) };
    if (held.versionsAround(flow) !== checked.versionsAround(flow)) throw new Overtaken();
  }
}

export function refusal(version: number, details: FailedChecks): ApiError {
  const { tests, guarantees } = details;
  const faults = [
    tests.length > 0 &&
      `${tests.length === 1 ? 'A test fails' : `${tests.length} tests fail`} in this version (${tests.join('; ')}).`,
    guarantees.length > 0 &&
      `Version ${version} breaks ${counted(guarantees.length, 'guarantee')} (${guarantees.join('; ')}).`,
  ];
  return new ApiError(422, `${faults.filter(Boolean).join(' ')} Only an admin can publish it, with a reason.`, {
    code: tests.length > 0 ? 'tests-fail' : 'guarantees-broken',
    details,
  });
}
