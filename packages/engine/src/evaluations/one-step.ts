import type { JsonObject } from '@signalbox/conditions';
import { type Flow, FlowShape, isTrigger, readersOf, type Script, stepName, writesOf } from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';
import { CompiledFlow } from '../compile/compiled-flow.ts';
import type { Given } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { scratchpadAt } from '../reports/scratchpad-at.ts';
import { runScriptInSlices } from '../scripts/run-script.ts';
import { toTheEnd } from '../slices.ts';
import { flowOfOneStep } from '../stand-ins/alone.ts';
import type { DataRow } from './data-set.ts';
import type { World } from './plan.ts';

const parts = new WeakMap<CompiledFlow, Map<string, CompiledFlow>>();

/** What is run: the flow, or one step of it. Throws a `CannotRunError` for a step that can't run alone. */
export function partOf(whole: CompiledFlow, step: string | undefined): CompiledFlow {
  if (step === undefined) return whole;
  const made = parts.get(whole) ?? new Map<string, CompiledFlow>();
  const part = made.get(step) ?? new CompiledFlow(flowOfOneStep(whole.flow, step), whole.called);
  parts.set(whole, made.set(step, part));
  return part;
}

/** The keys that a step, taken out of its flow, needs from the steps before it. */
export function keysNeededBy(part: Flow): string[] {
  const own = new CompiledFlow(part, new Map()).keys;
  return [...new Set(readersOf(part).map(({ key }) => key))].filter((key) => !own.has(key));
}

/** What the step is handed. Throws a `CannotRunError` where the row doesn't say, as a prompt would have blanks. */
export async function givenBy(
  row: DataRow,
  whole: CompiledFlow,
  step: string,
  script: Script,
  { runCode, finish = toTheEnd }: World,
): Promise<Given> {
  const { stm, previous } = row;
  if (stm || previous !== undefined) return given(stm ?? {}, previous === undefined ? undefined : { value: previous });
  const shape = new FlowShape(whole.flow);
  const node = shape.node(step);
  const upstream = new Map(
    shape.nodes.flatMap((other) =>
      node && other !== node && !isTrigger(other.step) && (shape.isUpstream(other, node) || other === node.parent)
        ? [[other.step.id, other.step]]
        : [],
    ),
  );
  if (upstream.size === 0) return given({}, { value: row.input });

  const events = await finish(runScriptInSlices(whole, script, runCode));
  const place = events.findIndex((event) => event.type === 'step-started' && event.step.split(']/').at(-1) === step);
  const start = events[place];
  const before = events.slice(0, place + 1);
  const finished = eventsOf(before, 'step-finished').filter((event) => upstream.has(event.step));
  if (start?.type !== 'step-started' || finished.some(({ status }) => status === 'failed')) {
    const columns = keysNeededBy(partOf(whole, step).flow).map((key) => `stm.${key}`);
    throw new CannotRunError(
      `The row doesn't say what "${step}" gets from the steps before it. Give it ${columns.join(', ') || 'previous'}, or a script that leads there.`,
    );
  }
  const latest = [...new Map(finished.map((event) => [event.step, event.result]))].reverse();
  return {
    ...given(
      scratchpadAt(before, start.execution),
      start.previous === undefined ? undefined : { value: start.previous },
    ),
    earlier: latest.flatMap(([id, value]) => {
      const earlier = upstream.get(id);
      return earlier && writesOf(earlier).length > 0 ? { name: stepName(earlier), value } : [];
    }),
  };
}

function given(values: JsonObject, previous: Given['previous']): Given {
  const stm = Object.entries(values).map(([name, value]) => ({ name, value }));
  return { stm, previous, earlier: stm };
}
