import { Failure, isObject, type Json, type Scope, scratchpadOf, textOf, type Value } from '@signalbox/conditions';
import { canSee, type FlowShape, type Vantage } from '@signalbox/graph';
import type { Execution, Trace } from './trace.ts';

/** What a condition at that place met in the run. There is nothing where the run didn't get that far. */
export function scopeAt(trace: Trace, shape: FlowShape, vantage: Vantage): Scope | undefined {
  const reader = trace.latest.get(vantage.node.step.id);
  if (!reader) return undefined;
  const leaving = vantage.moment === 'leaving';
  const values = new Map<string, { value: Value | undefined; order: number }>();
  for (const execution of trace.executions.values()) {
    const writer = shape.node(execution.step);
    const wroteInTime = execution.number < reader.number || (execution === reader && leaving);
    if (!writer || !wroteInTime || !canSee(shape, vantage, writer)) continue;
    for (const { key, value, order } of execution.writes) {
      if (order >= (values.get(key)?.order ?? order)) values.set(key, { value: asValue(value, execution), order });
    }
  }
  const entries = [...values].flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value] as const]));
  return {
    input: trace.start?.input,
    previous: leaving ? asValue(reader.finished?.result, reader) : reader.started.previous,
    stm: scratchpadOf(Object.fromEntries(entries)),
  };
}

/** Events hold a failure as plain JSON, and it must not pass for an answer here either. */
function asValue(value: Json | undefined, { status }: Execution): Value | undefined {
  return status === 'failed' && isObject(value) && 'error' in value ? new Failure(textOf(value.error)) : value;
}
