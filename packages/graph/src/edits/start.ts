import type { Flow } from '../document/flow.ts';
import { connectionsOut, type StepNode } from '../shape/links.ts';
import { FlowShape, startsOf } from '../shape/shape.ts';
import { isTrigger } from '../steps/triggers.ts';
import type { Edit } from './edits.ts';

/**
 * Makes a step the first to run: the first in the document or, with triggers, the one that they lead to. There are no
 * edits where it is first already, where the flow is unwired, or where its triggers don't all lead to one step.
 */
export function startAt(shape: FlowShape, { step: { id }, step }: StepNode): Edit[] {
  const first = shape.starts[0]?.step;
  if (!first || first === step || shape.unwired || isTrigger(step)) return [];
  if (!isTrigger(first)) return [{ type: 'reorder', id, before: first.id }];
  const ways = shape.starts.flatMap(connectionsOut);
  if (ways.some(({ to }) => to === id || to !== ways[0]?.to)) return [];
  return ways.map((way) => ({ type: 'change', id: way.id, place: ['to'], value: id }));
}

/** Where a flow loses every start, the step that ran first of those that stay. */
export function nextStart(flow: Flow, gone: ReadonlySet<string>): string | undefined {
  if (!startsOf(flow).every(({ id }) => gone.has(id))) return undefined;
  const { unwired, ranked } = new FlowShape(flow);
  return unwired ? undefined : ranked.find(({ step, reachable }) => reachable && !gone.has(step.id))?.step.id;
}
