import { compileTemplate, type JsonObject, type Scope, scratchpadOf } from '@signalbox/conditions';
import { isRunEvent } from '@signalbox/contracts/run-log';
import { fillNamed, scratchpadAfter } from '@signalbox/engine';
import type { FlowShape, StepOf } from '@signalbox/graph';
import { scopeAt } from '../feed/scope-at.ts';
import type { Trace } from '../runs/trace.ts';

export interface LatestInputs {
  inputs: JsonObject;
  /** Why some are not among them. */
  notes: string[];
}

/** What a Code step's inputs, as they are written now, come to in a run. */
export function latestInputs(
  step: Pick<StepOf<'code'>, 'id' | 'inputs'>,
  shape: FlowShape,
  trace: Trace | undefined,
): LatestInputs {
  const notes: string[] = [];
  const note = (text: string): void => void notes.push(text);
  const frame = { compiled: { template: compileTemplate } };
  try {
    return {
      inputs: fillNamed({ now: Date.now(), ...scopeOf(step.id, shape, trace), frame, note }, step.inputs ?? {}),
      notes,
    };
  } catch (thrown) {
    return { inputs: {}, notes: [(thrown as Error).message] };
  }
}

/** A step that was added since the run takes up where the one before it left off, or else has all that was written. */
function scopeOf(id: string, shape: FlowShape, trace: Trace | undefined): Scope {
  const node = shape.node(id);
  const before = node?.incoming[0]?.from;
  const met = trace && node && scopeAt(trace, shape, { node, moment: 'entering' });
  if (met) return met;
  const events = trace?.events.map(({ event }) => event).filter(isRunEvent) ?? [];
  const left = trace && before && scopeAt(trace, shape, { node: before, moment: 'leaving' });
  const all = { input: trace?.start?.input, previous: left?.previous, stm: scratchpadOf(scratchpadAfter(events)) };
  return left && node?.incoming.length === 1 ? left : all;
}
