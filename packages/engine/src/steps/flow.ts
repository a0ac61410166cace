import { Failure, type JsonObject, type Value } from '@signalbox/conditions';
import {
  checkFields,
  type Flow,
  inputsAt,
  requestAt,
  type Step,
  type StepOf,
  startsOf,
  triggerKindOf,
  withoutOptionalNulls,
} from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import { decideOwn } from '../leaving/decide.ts';
import { failsClosedAt } from '../leaving/fail-closed.ts';
import { advanceTo } from '../machine/clock.ts';
import { until, type Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { Frame } from '../machine/frame.ts';
import { outputsOf } from '../machine/outputs.ts';
import { describeStop } from '../machine/view.ts';
import { fillNamed } from '../templates/fill-named.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';

export function* runFlow(execution: Execution<StepOf<'flow'>>): Work<Ending> {
  if (execution.step.when) {
    const decision = yield* decideOwn(execution, execution.step.when);
    if (decision.verdict !== 'true') return { stops: failsClosedAt(execution, decision) };
  }
  try {
    return withOutput(execution, yield* callFlow(execution));
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

function* callFlow(execution: Execution<StepOf<'flow'>>): Work<Ending> {
  const name = execution.step.flow;
  if (!name) return failedWith({ error: `"${execution.name}" calls no flow. Choose one in the step's panel.` });
  const called = execution.frame.compiled.called.get(name);
  if (!called) return failedWith({ error: `The flow "${name}" was not found. Check that it exists and is published.` });
  const start = entryOf(called.flow, execution.run.failsClosed);
  if (!start) return failedWith({ error: `The flow "${called.flow.name}" has no steps.` });
  const inputs = inputsAt(called.flow, start) ?? {};
  const args = execution.step.input && fillNamed(execution, execution.step.input);
  const passed = args ?? execution.input;
  const given = withoutOptionalNulls(inputs, passed);
  const faults = checkFields(inputs, given).map((fault) => fault.message);
  if (faults.length > 0)
    return {
      ...failedWith({ error: `The flow "${called.flow.name}" can't use this input: ${faults.join('; ')}.` }),
      args,
    };

  const frame = yield* runToItsEnd(execution, called, start.id, execution.run.failsClosed ? passed : given);
  const { reached, now } = frame;
  advanceTo(execution, now);
  if (reached) execution.frame.adopt({ ...reached, order: execution.order });
  return { result: resultOf(frame, execution), args, stops: reached !== undefined };
}

function resultOf(frame: Frame, caller: Execution): Value {
  const { stop, last, compiled } = frame;
  const where = `In the flow "${compiled.flow.name}"`;
  if (stop) return stop.failure.saying(`${where}, ${describeStop(stop)}`);
  const outputs = outputsOf(frame);
  if (!outputs) return last?.result ?? null;
  if ('error' in outputs) return new Failure(`${where}: ${outputs.error}`);
  for (const note of outputs.notes) caller.note(`${where}: ${note}`);
  return outputs.values;
}

/** Of several triggers, the one that suits the caller. */
export function entryOf(flow: Flow, isRequest: boolean): Step | undefined {
  const starts = startsOf(flow);
  const kind = isRequest ? 'request' : 'manual';
  return (
    starts.find((step) => triggerKindOf(step) === kind) ??
    starts.find((step) => triggerKindOf(step) !== 'failure') ??
    starts[0]
  );
}

function runToItsEnd(caller: Execution, compiled: CompiledFlow, startId: string, input: JsonObject): Work<Frame> {
  return until<Frame>((resume) => {
    const frame: Frame = new Frame({
      ...caller.frame.options,
      compiled,
      startId,
      caller,
      item: undefined,
      input,
      request: requestAt(compiled.waitsFrom(startId).shape.node(startId)?.step),
      now: caller.now,
      onClosed: () => resume(frame),
    });
    frame.begin();
  });
}
