import {
  canWrap,
  connectionsOut,
  type Edit,
  freshId,
  namePool,
  outermostOf,
  type Position,
  type StepNode,
  stepName,
  wrapInEach,
} from '@signalbox/graph';
import { onGrid } from '../../flow-ui/layout/box.ts';
import { boxesOfSteps, isCollapsed, snugFrame, stepsIn } from '../../flow-ui/layout/frames.ts';
import { foldEdits } from '../../flow-ui/placement/folding.ts';
import { type Change, moveTo, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { orderOf, runsInOrder } from '../../flow-ui/scene/wires.ts';
import { canLeave, connectPlainly } from './connect.ts';
import { freshItemKeys } from './item-keys.ts';

export function fold(placed: PlacedFlow, id: string): Change | undefined {
  const each = placed.shape.node(id);
  return each?.body && { name: isCollapsed(each) ? 'Expand' : 'Collapse', edits: foldEdits(placed, each) };
}

/** Takes a frame's far corner to a point. With none, the frame fits its steps. */
export function resize({ shape, boxes }: PlacedFlow, id: string, corner?: Position): Change | undefined {
  const [each, box] = [shape.node(id), boxes.get(id)];
  if (!each?.body || !box || isCollapsed(each)) return undefined;
  const setFrame = (value?: object): Edit => ({ type: 'change', id, place: ['frame'], value });
  if (corner) {
    const { x: width, y: height } = onGrid({ x: Math.max(8, corner.x - box.x), y: Math.max(8, corner.y - box.y) });
    return { name: 'Resize', edits: [moveTo(id, box), setFrame({ width, height })] };
  }
  const body = boxesOfSteps(each.body.nodes, boxes);
  return { name: 'Fit the frame', edits: [moveTo(id, body.length > 0 ? snugFrame(each, body) : box), setFrame()] };
}

/** Puts a new For each round some steps. */
export function wrap({ flow, shape, boxes }: PlacedFlow, ids: string[]): Change | undefined {
  if (!canWrap(shape, ids)) return undefined;
  const name = namePool(flow.steps.map(stepName), ' ')('For each');
  const id = freshId(flow, name);
  const body = outermostOf(shape, ids);
  const { x, y } = snugFrame(undefined, boxesOfSteps(body, boxes));
  const keys = freshItemKeys(flow, body[0]?.parent, body);
  const edits = wrapInEach(flow, ids, { id, name, type: 'each', ...keys, position: { x, y } });
  return { name: 'Repeat for each', edits, select: [id] };
}

/** Removes a For each and keeps its steps, which take its place in the flow. */
export function unwrap(placed: PlacedFlow, id: string): Change | undefined {
  const { shape } = placed;
  const each = shape.node(id);
  const nodes = each?.body?.nodes ?? [];
  const [first] = nodes;
  if (!each || !first || isCollapsed(each)) return undefined;
  const ids = new Set(nodes.map(({ step }) => step.id));
  const last = nodes.filter(({ reachable }) => reachable).reduce(later, first);
  // Where either the body or the steps round it are wired, an order that only showed must become connections.
  const staysUnwired = runsInOrder(shape, each) && runsInOrder(shape, first);
  const level = new Set(stepsIn(shape, each.parent).map(({ step }) => step.id));
  const order = orderOf(shape)
    .filter(({ from }) => !staysUnwired && (ids.has(from) || level.has(from)))
    .map(({ from, to }) => ({ from: from === id ? last.step.id : from, to: to === id ? first.step.id : to }));
  const edits: Edit[] = [
    ...nodes.flatMap(({ step }): Edit[] => [
      { type: 'change', id: step.id, place: ['parent'], value: each.parent?.step.id },
      { type: 'reorder', id: step.id, before: id },
    ]),
    ...(placed.flow.connections ?? []).flatMap(({ id: way, to }): Edit[] =>
      to === id ? [{ type: 'change', id: way, place: ['to'], value: first.step.id }] : [],
    ),
    ...(canLeave(last.step) ? connectionsOut(each) : []).map(
      (way): Edit => ({ type: 'change', id: way.id, place: ['from'], value: last.step.id }),
    ),
    ...connectPlainly(placed, order),
    { type: 'remove', ids: [id] },
  ];
  return { name: 'Stop repeating', edits, select: [...ids] };
}

function later(a: StepNode, b: StepNode): StepNode {
  return b.rank > a.rank ? b : a;
}
