import type { ReplayComparison } from '@signalbox/contracts/replay';
import { runEventsOf } from '@signalbox/contracts/run-log';
import { type AskAgain, type RunEvent, replayInSlices } from '@signalbox/engine';
import { notFound } from '../../platform/http/api-error.ts';
import { inSlices } from '../../platform/process/in-slices.ts';
import { readVariables } from '../../runtime/programs/variables.ts';
import type { ReplayDeps } from './deps.ts';
import { isMadeOn, type Target } from './plan.ts';
import { withWholeStart } from './recorded-runs.ts';

/** One run of a replay, with the versions that it is played on. */
interface Replayed extends Target {
  run: { flowId: string; version: number; pins: string };
  recorded: RunEvent[];
}

export async function findReplayed({ db, runs }: ReplayDeps, replayId: string, runId: string): Promise<Replayed> {
  const replay =
    (await db.replay.findUnique({ where: { id: replayId }, select: { targets: true } })) ?? notFound('replay');
  const run = await db.run.findUnique({ where: { id: runId }, select: { flowId: true, version: true, pins: true } });
  const target = (JSON.parse(replay.targets) as Target[]).find(({ from }) => from === run?.flowId);
  if (!target || !run?.version) return notFound('run in this replay');
  const recorded = withWholeStart(runEventsOf(await runs.log(runId)), runId, await readVariables(db));
  return { ...target, run: { ...run, version: run.version }, recorded };
}

/** Replayed logs are not stored: playing one run again costs less than keeping them all. */
export async function comparisonOf(
  { flows, programs, sandbox }: ReplayDeps,
  { on, live, run, recorded }: Replayed,
  askAgain?: AskAgain,
): Promise<ReplayComparison> {
  const { compiled } = await programs.ofRun(on);
  const rival = live && { compiled: (await programs.ofRun(live)).compiled, madeTheRun: isMadeOn(run, live) };
  const played = await inSlices(replayInSlices(compiled, recorded, rival, sandbox.run, askAgain));
  const { verdict, change, unknownAfter, at = null, reason, events, baseline } = played;
  const isRecord =
    !live ||
    !rival ||
    (rival.madeTheRun && (await inSlices(replayInSlices(rival.compiled, recorded))).verdict === 'same');
  const { flowId, version } = isRecord ? run : live;
  const { document } = await flows.version(flowId, version);
  return {
    ...{ verdict, change, unknownAfter, at, reason, isRecord, runFlowId: run.flowId },
    before: { flowId, version, flow: document, events: isRecord ? recorded : baseline },
    after: { flowId: on.flowId, version: on.version, flow: compiled.flow, events },
  };
}
