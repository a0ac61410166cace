import { counted } from '@signalbox/conditions';
import type { FailedChecks, FlowSummary, Publish } from '@signalbox/contracts/flows';
import { blockingIn } from '@signalbox/contracts/guarantees';
import type { SignedIn } from '../../platform/access/caller.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';
import { failingTests } from './checks.ts';
import type { FlowDeps } from './deps.ts';
import { callsOf } from './facts.ts';
import { guaranteeReport } from './guarantees/report.ts';
import { LiveFlows } from './live-flows.ts';
import { type Release, release } from './release.ts';
import { type FlowRow, summaryOf } from './summary.ts';

const ATTEMPTS = 5;

/** What the checks were made against has been published anew since. */
class Overtaken extends Error {}

/** The one way to publish: the version's tests must pass and no guarantee may be broken, unless an admin gives a reason. */
export function publishVersion(
  deps: FlowDeps,
  actor: SignedIn,
  flowId: string,
  { version, overrideReason, activate = false }: Publish & { activate?: boolean },
): Promise<FlowSummary> {
  return withFreshChecks(deps, actor, flowId, async (live) => {
    const candidate = await deps.flows.version(flowId, version);
    const tests = await failingTests(candidate, deps.flows, deps.sandbox.run);
    const guarantees = blockingIn(await guaranteeReport(deps, actor, candidate, live));
    const hasFailed = tests.length + guarantees.length > 0;
    const details = {
      ...(tests.length > 0 && { failingTests: tests }),
      ...(guarantees.length > 0 && { brokenGuarantees: guarantees }),
      ...(hasFailed && { overrideReason }),
    };
    const commit = async (change: Release): Promise<FlowRow> => {
      const row = await change.publish(version, { activate, details });
      // Refused last, so that a circle or a missing flow is named as the cause, and not the tests that it makes fail.
      if (hasFailed && !(overrideReason && actor.role === 'admin')) throw refusal(version, { tests, guarantees });
      return row;
    };
    return { candidate, commit };
  });
}

/** The version has passed its tests before. But the flows that it calls, or that call it, may be others by now. */
export function rollBack(deps: FlowDeps, actor: SignedIn, flowId: string): Promise<FlowSummary> {
  return withFreshChecks(deps, actor, flowId, async (live) => {
    const flow = await deps.db.flow.findUnique({ where: { id: flowId }, select: { publishedBefore: true } });
    const version = (flow ?? notFound('flow')).publishedBefore.at(-1);
    const candidate = version === undefined ? undefined : await deps.flows.version(flowId, version);
    const guarantees = candidate ? blockingIn(await guaranteeReport(deps, actor, candidate, live)) : [];
    const commit = async (change: Release): Promise<FlowRow> => {
      const row = await change.rollBack();
      if (version === undefined || row.publishedVersion !== version) throw new Overtaken();
      if (guarantees.length > 0) throw refusal(version, { tests: [], guarantees });
      return row;
    };
    return { candidate, commit };
  });
}

/**
 * Checks are slow, so they are made outside the lock. They are made again if a flow that they went through has been
 * published meanwhile, or a caller and the flow that it calls could each pass against the other's old version.
 */
async function withFreshChecks(
  deps: FlowDeps,
  actor: SignedIn,
  flowId: string,
  check: (live: LiveFlows) => Promise<{ candidate?: StoredVersion; commit(change: Release): Promise<FlowRow> }>,
): Promise<FlowSummary> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const live = await LiveFlows.read(deps.db);
    const { candidate, commit } = await check(live);
    const around = (flows: LiveFlows): string | undefined =>
      candidate && flows.versionsAround({ slug: candidate.slug, calls: callsOf(candidate.document) });
    try {
      return await release(deps, actor, flowId, async (change) => {
        if (around(change.live) !== around(live)) throw new Overtaken();
        return summaryOf(await commit(change));
      });
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new ApiError(409, 'The flows around this one keep being published while it is checked. Try again.');
}

function refusal(version: number, details: FailedChecks): ApiError {
  const { tests, guarantees } = details;
  const faults = [
    tests.length > 0 && `${tests.length === 1 ? 'A test fails' : `${tests.length} tests fail`} in this version.`,
    guarantees.length > 0 &&
      `Version ${version} breaks ${counted(guarantees.length, 'guarantee')} (${guarantees.join('; ')}).`,
  ];
  return new ApiError(422, `${faults.filter(Boolean).join(' ')} Only an admin can publish it, with a reason.`, {
    code: tests.length > 0 ? 'tests-fail' : 'guarantees-broken',
    details,
  });
}
