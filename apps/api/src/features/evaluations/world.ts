import type { ToolCall } from '@signalbox/engine';
import type { RealCall, World } from '@signalbox/engine/evaluations';
import { type Answered, answerCall, idempotencyKeyOf, refusalToRepeat } from '@signalbox/providers/answer';
import { MemoryFiles } from '@signalbox/providers/files/memory-files';
import type { RunFiles } from '@signalbox/providers/files/run-files';
import type { Meter } from '@signalbox/providers/models/meter';
import { CallProblem } from '@signalbox/providers/problem';
import { searchOf } from '@signalbox/providers/tools/knowledge';
import { inSlices } from '../../platform/process/in-slices.ts';
import { filesOfRun } from '../../runtime/files/stored-run-files.ts';
import { despiteOutage } from '../../runtime/log/outage.ts';
import type { Program } from '../../runtime/programs/programs.ts';
import { providersFor } from '../../runtime/worker/flow-providers.ts';
import { flowsLeadingTo } from '../../runtime/worker/payer.ts';
import { meterFor } from '../costs/meter.ts';
import { type ClaimedRow, noteActing } from './claims.ts';
import type { EvaluationDeps } from './deps.ts';

/** Every other row would meet the same, and it says nothing of the flow's answers. So the evaluation stops. */
export class CannotGoOn extends Error {}

/** What a row's run can reach on the server: the models, within the budgets and limits that runs have, and allowed tools. */
export function worldOf(
  deps: EvaluationDeps,
  { flowId, program, claimed }: { flowId: string; program: Program; claimed: ClaimedRow },
  stopped: AbortSignal,
): World {
  const { modelCalls, sandbox } = deps;
  const providers = providersFor(deps.providers, flowId);
  const refused = new AbortController();
  const signal = AbortSignal.any([stopped, refused.signal]);
  const share = `${flowId} evaluations`;
  const files = filesOfRow(deps, claimed.runId, signal);
  let waitedMs = 0;

  const meterOf =
    ({ step }: RealCall): Meter =>
    (model) =>
      meterFor(
        deps,
        { flowIds: flowsLeadingTo(step, flowId, program), runIds: [] },
        signal,
      )(model).catch((error) => {
        if (error instanceof CallProblem) refused.abort(new CannotGoOn(error.message));
        throw error;
      });
  const answer = (call: RealCall): Promise<Answered> => {
    const options = { signal, files, meter: meterOf(call), idempotencyKey: idempotencyKeyOf(claimed.id, call) };
    // Settings are read before anything is sent, so a database that was down has cost nothing yet.
    return despiteOutage(() => answerCall(call, providers, options), signal);
  };

  return {
    async ask(call) {
      signal.throwIfAborted();
      if (call.kind === 'tool') {
        if (!searchOf(call)) await despiteOutage(() => admitTool(deps, claimed, call), signal);
        signal.throwIfAborted();
        return answer(call);
      }
      const askedAt = Date.now();
      return modelCalls.hold({ share, goesFirst: false }, signal, () => {
        waitedMs += Date.now() - askedAt;
        return answer(call);
      });
    },
    runCode: (call, options) => sandbox.run(call, { ...options, signal, lane: share }),
    finish: inSlices,
    // A row's time is to say nothing of the server's load.
    now: () => Date.now() - waitedMs,
  };
}

async function admitTool(deps: EvaluationDeps, { id }: ClaimedRow, call: ToolCall): Promise<void> {
  if (await deps.governed(call)) {
    throw new CannotGoOn(
      `Calls of "${call.tool}" need the policy's approval, which an evaluation doesn't ask for. Start one in which that tool answers from a script or a recording.`,
    );
  }
  const isSafeToRepeat = !(await refusalToRepeat(call, deps.providers, true));
  if (!isSafeToRepeat && !(await noteActing(deps.database.pool, deps.workerId, id)))
    throw new Error('The row was deleted or taken over');
}

/** It reads those of the run that it was made from, while that is stored. What its tools make is not kept. */
function filesOfRow({ files }: EvaluationDeps, runId: string | null, signal: AbortSignal): RunFiles {
  const made = new MemoryFiles();
  if (runId === null) return made;
  const recorded = filesOfRun(files, runId, signal);
  return { write: (file) => made.write(file), read: (file) => made.read(file).catch(() => recorded.read(file)) };
}
