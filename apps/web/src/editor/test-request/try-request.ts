import type { JsonObject } from '@signalbox/conditions';
import { type CompiledFlow, type RunCode, runScript, runScriptInSlices, toTheEnd } from '@signalbox/engine';
import {
  definitionOf,
  type FlowShape,
  isRequestTrigger,
  type Script,
  type Step,
  type StepOf,
  type Variables,
} from '@signalbox/graph';
import { lightingOf } from '../../flow-ui/feed/run-lighting.ts';
import { type Trace, traceOf, untimed } from '../../flow-ui/runs/trace.ts';
import type { Lighting } from '../../flow-ui/scene/lighting.ts';

/** A script with no replies calls nothing real. */
export function tryRequest(compiled: CompiledFlow, input: JsonObject, env?: Variables): Trace {
  return traceOf(untimed(runScript(compiled, scriptOf(compiled, input, env))));
}

/** For a request that reaches a Code step, which can't be run at once. */
export async function tryWithCode(
  compiled: CompiledFlow,
  input: JsonObject,
  runCode: RunCode,
  env?: Variables,
): Promise<Trace> {
  return traceOf(untimed(await toTheEnd(runScriptInSlices(compiled, scriptOf(compiled, input, env), runCode))));
}

function scriptOf({ flow }: CompiledFlow, input: JsonObject, env?: Variables): Script {
  // A policy that reads the clock is tried as a request would meet it now.
  return { input, env, now: new Date().toISOString(), trigger: flow.steps.find(isRequestTrigger)?.id };
}

type Block = StepOf<'condition' | 'flow'>;

function isBlock(step: Step): step is Block {
  const { branchesOn, calls } = definitionOf(step);
  return branchesOn !== undefined || calls !== undefined;
}

/** Branches and Delegates, in the order in which a request meets them. */
export function blocksOf(shape: FlowShape): Block[] {
  return shape.ranked.map(({ step }) => step).filter(isBlock);
}

/** The run's path, except that a block which didn't match is dim, and so is the way into it. */
export function requestLighting(trace: Trace, shape: FlowShape): Lighting {
  const lights = new Map(lightingOf(trace).lights);
  for (const { id } of blocksOf(shape)) {
    const [decision, node] = [trace.decisions.get(id), shape.node(id)];
    if (!decision || !node) continue;
    const { verdict, reason } = decision;
    const tone = ({ true: 'lit', false: 'dim', undecided: 'warning' } as const)[verdict];
    lights.set(id, { tone, hint: `${VERDICT_NAMES[verdict]}: ${reason}` });
    for (const { connection } of node.incoming) {
      if (connection && trace.taken.has(connection.id)) lights.set(connection.id, { tone, hint: reason });
    }
  }
  return { lights, dimRest: true };
}

export const VERDICT_NAMES = { true: 'Matches', false: 'No match', undecided: 'Undecided' };
