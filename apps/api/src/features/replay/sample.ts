import { REPLAY_SAMPLE_RUNS, type ReplaySample, type SampleEstimate } from '@signalbox/contracts/replay';
import { type AskAgain, type Cost, costOf, totalCost } from '@signalbox/engine';
import { DryRun, EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import { answerCall } from '@signalbox/providers/answer';
import type { LimitFunction } from 'p-limit';
import { filesOfRun } from '../../runtime/files/stored-run-files.ts';
import { providersFor } from '../../runtime/worker/flow-providers.ts';
import { flowsLeadingTo } from '../../runtime/worker/payer.ts';
import { meterFor } from '../costs/meter.ts';
import { currentPrices } from '../costs/price-of.ts';
import { comparisonOf, findReplayed } from './compare-run.ts';
import type { ReplayDeps } from './deps.ts';
import { readReplay } from './replays.ts';

/** Nothing is called: the sample is played on made-up replies. */
export async function estimateSample(deps: ReplayDeps, replayId: string): Promise<SampleEstimate> {
  const dry = new DryRun();
  const runIds = await sampleOf(deps, replayId);
  for (const runId of runIds) {
    let calls = 0;
    await comparisonOf(deps, await findReplayed(deps, replayId, runId), async (call) =>
      ++calls > EVALUATION_LIMITS.callsInRow ? undefined : dry.answer(call),
    );
  }
  const { calls, cost } = await dry.estimate(await currentPrices(deps));
  return { runs: runIds.length, calls, cost };
}

/** Plays the sample with real models wherever the record has no reply. All else still answers from the record alone. */
export async function askSample(
  deps: ReplayDeps,
  replayId: string,
  { signal, inTurn }: { signal: AbortSignal; inTurn: LimitFunction },
): Promise<ReplaySample> {
  const costs: Cost[] = [];
  const askAbout = async (runId: string): Promise<ReplaySample['runs'][number]> => {
    const replayed = await findReplayed(deps, replayId, runId);
    const program = await deps.programs.ofRun(replayed.on);
    const files = filesOfRun(deps.files, runId, signal);
    const { flowId } = replayed.on;
    const providers = providersFor(deps.providers, flowId);
    const claim = { share: `${flowId} evaluations`, goesFirst: false };
    let calls = 0;
    let fault: string | undefined;
    const ask: AskAgain = async (call) => {
      if (signal.aborted) fault ??= OUT_OF_TIME;
      if (++calls > EVALUATION_LIMITS.callsInRow) fault ??= `It needs more than ${EVALUATION_LIMITS.callsInRow} calls.`;
      if (fault) return undefined;
      const meter = meterFor(deps, { flowIds: flowsLeadingTo(call.step, flowId, program), runIds: [] }, signal);
      // With no attempt named, a passing fault is tried again within the call.
      const once = { ...call, attempt: undefined };
      const answered = await deps.modelCalls
        .hold(claim, signal, () => answerCall(once, providers, { signal, meter, files }))
        .catch((error: unknown) =>
          signal.aborted ? { answer: { error: OUT_OF_TIME }, cost: null } : Promise.reject(error),
        );
      costs.push(costOf(answered));
      if (!('error' in answered.answer)) return answered.answer;
      fault = answered.answer.error;
      return undefined;
    };
    const comparison = await comparisonOf(deps, replayed, ask);
    return { runId, ...comparison, ...(fault && comparison.verdict === 'unknown' && { reason: fault }) };
  };
  const runs = await inTurn.map(await sampleOf(deps, replayId), askAbout);
  return { runs, cost: totalCost(costs) };
}

const OUT_OF_TIME = 'The models did not answer in time.';

/** Spread over the groups and their runs, and the same each time, so that the estimate is of what is then asked. */
async function sampleOf(deps: ReplayDeps, replayId: string): Promise<string[]> {
  const { groups } = await readReplay(deps, replayId);
  const unknown = groups.flatMap(({ verdict, runIds }) => (verdict === 'unknown' ? runIds : []));
  const count = Math.min(unknown.length, REPLAY_SAMPLE_RUNS);
  const chosen = Array.from({ length: count }, (_, at) => unknown[Math.floor((at * unknown.length) / count)] as string);
  const stored = await deps.db.run.findMany({ where: { id: { in: chosen } }, select: { id: true } });
  return chosen.filter((runId) => stored.some(({ id }) => id === runId));
}
