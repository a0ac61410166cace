import type { FlowSummary, Publish } from '@signalbox/contracts/flows';
import { blockingIn } from '@signalbox/contracts/guarantees';
import type { SignedIn } from '../../platform/access/caller.ts';
import { notFound } from '../../platform/http/api-error.ts';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';
import type { FlowDeps } from './deps.ts';
import { failedChecks, Overtaken, refusal, requireFresh, withFreshChecks } from './gates.ts';
import { guaranteeReport } from './guarantees/report.ts';
import type { LiveFlows } from './live-flows.ts';
import { type Release, release } from './release.ts';
import { type FlowRow, summaryOf } from './summary.ts';

/** The version's tests must pass and no guarantee may be broken, unless an admin gives a reason. */
export function publishVersion(
  deps: FlowDeps,
  actor: SignedIn,
  flowId: string,
  { version, overrideReason, activate = false }: Publish & { activate?: boolean },
): Promise<FlowSummary> {
  return releaseChecked(deps, actor, flowId, async (live) => {
    const candidate = await deps.flows.version(flowId, version);
    const { tests, guarantees } = await failedChecks(deps, actor, candidate, live);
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
  return releaseChecked(deps, actor, flowId, async (live) => {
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

function releaseChecked(
  deps: FlowDeps,
  actor: SignedIn,
  flowId: string,
  check: (live: LiveFlows) => Promise<{ candidate?: StoredVersion; commit(change: Release): Promise<FlowRow> }>,
): Promise<FlowSummary> {
  return withFreshChecks(deps, async (live) => {
    const { candidate, commit } = await check(live);
    return release(deps, actor, flowId, async (change) => {
      requireFresh(candidate ? [candidate] : [], live, change.live);
      return summaryOf(await commit(change));
    });
  });
}
