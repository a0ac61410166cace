import type { JsonObject } from '@signalbox/conditions';
import {
  checkFields,
  type Flow,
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
import { describeStop } from '../machine/view.ts';
import { type Ending, failedWith, withOutput } from './behaviour.ts';

export function* runFlow(execution: Execution<StepOf<'flow'>>): Work<Ending> {
  if (execution.step.when) {
    const decision = yield* decideOwn(execution, execution.step.when);
    if (decision.verdict !== 'true') return { stops: failsClosedAt(execution, decision) };
  }
  return withOutput(execution, yield* callFlow(execution));
}

function* callFlow(execution: Execution<StepOf<'flow'>>): Work<Ending> {
  const name = execution.step.flow;
  if (!name) return failedWith({ error: `"${execution.name}" calls no flow. Choose one in the step's panel.` });
  const called = execution.frame.compiled.called.get(name);
  if (!called) return failedWith({ error: `The flow "${name}" was not found. Check that it exists and is published.` });
  const start = entryOf(called.flow, execution.run.failsClosed);
  if (!start) return failedWith({ error: `The flow "${called.flow.name}" has no steps.` });
  const { inputs = {} } = called.flow;
  const given = withoutOptionalNulls(inputs, execution.input);
  const faults = checkFields(inputs, given).map((fault) => fault.message);
  if (faults.length > 0)
    return failedWith({ error: `The flow "${called.flow.name}" can't use this input: ${faults.join('; ')}.` });

  const input = execution.run.failsClosed ? execution.input : given;
  const { reached, last, stop, now } = yield* runToItsEnd(execution, called, start.id, input);
  advanceTo(execution, now);
  if (reached) execution.frame.adopt({ ...reached, order: execution.order });
  const failure = stop?.failure.saying(`In the flow "${called.flow.name}", ${describeStop(stop)}`);
  return { result: failure ?? last?.result ?? null, stops: reached !== undefined };
}

/** Of several triggers, the one that suits the caller. */
function entryOf(flow: Flow, isRequest: boolean): Step | undefined {
  const starts = startsOf(flow);
  const kind = isRequest ? 'request' : 'manual';
  return starts.find((step) => triggerKindOf(step) === kind) ?? starts[0];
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
      now: caller.now,
      onClosed: () => resume(frame),
    });
    frame.begin();
  });
}
