import type { ReplayComparison } from '@signalbox/contracts/replay';
import { runEventsOf } from '@signalbox/contracts/run-log';
import { replayInSlices } from '@signalbox/engine';
import { notFound } from '../../platform/http/api-error.ts';
import { inSlices } from '../../platform/process/in-slices.ts';
import type { ReplayDeps } from './deps.ts';
import { isMadeOn, type Target } from './plan.ts';
import { withStartTime } from './recorded-runs.ts';

/** Replayed logs are not stored: playing one run again costs less than keeping them all. */
export async function compareRun(deps: ReplayDeps, replayId: string, runId: string): Promise<ReplayComparison> {
  const { db, flows, programs, runs, sandbox } = deps;
  const replay =
    (await db.replay.findUnique({ where: { id: replayId }, select: { targets: true } })) ?? notFound('replay');
  const run = await db.run.findUnique({ where: { id: runId }, select: { flowId: true, version: true, pins: true } });
  const { on, live } = (JSON.parse(replay.targets) as Target[]).find(({ from }) => from === run?.flowId) ?? {};
  if (!on || !run?.version) return notFound('run in this replay');
  const recorded = withStartTime(runEventsOf(await runs.log(runId)), runId);
  const { compiled } = await programs.ofRun(on);
  const rival = live && { compiled: (await programs.ofRun(live)).compiled, madeTheRun: isMadeOn(run, live) };
  const {
    verdict,
    at = null,
    reason,
    events,
    baseline,
  } = await inSlices(replayInSlices(compiled, recorded, rival, sandbox.run));
  const isRecord =
    !live ||
    !rival ||
    (rival.madeTheRun && (await inSlices(replayInSlices(rival.compiled, recorded))).verdict === 'same');
  const { flowId, version } = isRecord ? { flowId: run.flowId, version: run.version } : live;
  const { document } = await flows.version(flowId, version);
  return {
    ...{ verdict, at, reason, isRecord, runFlowId: run.flowId },
    before: { flowId, version, flow: document, events: isRecord ? recorded : baseline },
    after: { flowId: on.flowId, version: on.version, flow: compiled.flow, events },
  };
}
