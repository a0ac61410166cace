import type { Flow } from '../document/flow.ts';
import { connectionsOut, type StepNode } from '../shape/links.ts';
import { FlowShape } from '../shape/shape.ts';
import { isTrigger } from '../steps/triggers.ts';
import type { Edit } from './edits.ts';

/**
 * Makes a step the first to run: the first in the document or, with triggers, the one that they lead to. There are no
 * edits where it is first already, where the flow is unwired, or where its triggers don't all lead to one step. A step
 * in a For each becomes the first of its body.
 */
export function startAt(shape: FlowShape, { step: { id }, step, parent }: StepNode): Edit[] {
  const first = (parent?.body?.nodes ?? shape.starts)[0]?.step;
  if (!first || first === step || (parent?.body ?? shape).unwired || isTrigger(step)) return [];
  if (parent || !isTrigger(first)) return [{ type: 'reorder', id, before: first.id }];
  const ways = shape.starts.flatMap(connectionsOut);
  if (ways.some(({ to }) => to === id || to !== ways[0]?.to)) return [];
  return ways.map((way) => ({ type: 'change', id: way.id, place: ['to'], value: id }));
}

/** Where these steps are all that starts the flow or a body, the step that ran first of those that stay. */
export function nextStart(flow: Flow, gone: ReadonlySet<string>): string | undefined {
  return handOvers(new FlowShape(flow), gone)[0]?.id;
}

/** Where the flow or a body loses every start: the step that ran first of those that stay, and whom it must go before. */
export function handOvers(shape: FlowShape, gone: ReadonlySet<string>): { id: string; before: string }[] {
  const stays = ({ step }: StepNode): boolean => !gone.has(step.id);
  const bodies = shape.nodes.flatMap(({ body }) => (body ? { ...body, starts: body.nodes.slice(0, 1) } : []));
  return [{ nodes: shape.top, unwired: shape.unwired, starts: shape.starts }, ...bodies].flatMap((level) => {
    if (level.unwired || level.starts.some(stays)) return [];
    const staying = level.nodes.filter(stays);
    const [next] = staying.filter(({ reachable }) => reachable).sort((a, b) => a.rank - b.rank);
    return next && staying[0] ? { id: next.step.id, before: staying[0].step.id } : [];
  });
}
