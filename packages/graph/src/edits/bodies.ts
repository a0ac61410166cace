import type { Connection, Flow } from '../document/flow.ts';
import type { StepOf } from '../document/steps.ts';
import { ancestorsOf, isInside } from '../shape/bodies.ts';
import type { StepNode } from '../shape/links.ts';
import { FlowShape } from '../shape/shape.ts';
import { fitsInBody, hasBody } from '../steps/facts.ts';
import type { Edit } from './edits.ts';
import { handOvers } from './start.ts';

/** Of these steps, those that are inside none of the others, in document order. */
export function outermostOf(shape: FlowShape, ids: string[]): StepNode[] {
  const chosen = new Set(ids.flatMap((id) => shape.node(id) ?? []));
  return shape.nodes.filter((node) => chosen.has(node) && !ancestorsOf(node).some((each) => chosen.has(each)));
}

/** Whether the step may go into this For each, or with none to the top level. */
export function canMoveToBody(node: StepNode, each: StepNode | undefined): boolean {
  return !each || (hasBody(each.step) && fitsInBody(node.step) && each !== node && !isInside(each, node));
}

/**
 * Moves steps into a For each or, with no `eachId`, to the top level. Those that can't go there stay. Connections that
 * would cross the edge are removed, and the line that a step leaves is closed behind it.
 */
export function moveToBody(flow: Flow, ids: string[], eachId?: string): Edit[] {
  const shape = new FlowShape(flow);
  const each = eachId === undefined ? undefined : shape.node(eachId);
  if (eachId !== undefined && !each) return [];
  const nodes = outermostOf(shape, ids).filter((node) => node.parent !== each && canMoveToBody(node, each));
  const moved = new Set(nodes.map(({ step }) => step.id));
  const isThere = (id: string): boolean => moved.has(id) || shape.node(id)?.parent === each;
  const crossing = (flow.connections ?? []).filter(
    ({ from, to }) => (moved.has(from) || moved.has(to)) && !(isThere(from) && isThere(to)),
  );
  // Last where it goes, so that it doesn't become the start there. One that leaves a For each comes just after that.
  const placeOf = (node: StepNode): string | undefined => {
    const left = ancestorsOf(node).find(({ parent }) => parent === each);
    return left && shape.nodes.slice(left.index + 1).find(({ step }) => !moved.has(step.id))?.step.id;
  };
  return [
    ...closingLine(flow, moved, crossing),
    ...nodes.flatMap((node): Edit[] => [
      { type: 'change', id: node.step.id, place: ['parent'], value: eachId },
      { type: 'reorder', id: node.step.id, before: placeOf(node) },
    ]),
    ...handOvers(shape, moved).map(({ id, before }): Edit => ({ type: 'reorder', id, before })),
  ];
}

/** Where the moved steps had one plain way on, what led to them leads there. */
function closingLine(flow: Flow, moved: Set<string>, crossing: Connection[]): Edit[] {
  const [onward, another] = crossing.filter(({ from }) => moved.has(from));
  const next = onward && !another && !onward.when && !onward.exit ? onward.to : undefined;
  const isNew = ({ from }: Connection): boolean =>
    from !== next && !flow.connections?.some((other) => other.from === from && other.to === next);
  const bridged = crossing.filter((it) => next !== undefined && !moved.has(it.from) && isNew(it));
  const dropped = crossing.filter((it) => !bridged.includes(it)).map(({ id }) => id);
  return [
    ...bridged.map(({ id }): Edit => ({ type: 'change', id, place: ['to'], value: next })),
    ...(dropped.length > 0 ? [{ type: 'remove' as const, ids: dropped }] : []),
  ];
}

/** Whether these steps can become one body: they stand side by side, and a For each may hold each of them. */
export function canWrap(shape: FlowShape, ids: string[]): boolean {
  const nodes = outermostOf(shape, ids);
  return nodes.length > 0 && nodes.every(({ step, parent }) => fitsInBody(step) && parent === nodes[0]?.parent);
}

/** Puts a new For each round some steps. It takes their place, and the connections that led to and from them. */
export function wrapInEach(flow: Flow, ids: string[], each: StepOf<'each'>): Edit[] {
  const shape = new FlowShape(flow);
  if (!canWrap(shape, ids)) return [];
  const nodes = outermostOf(shape, ids);
  const wrapped = new Set(nodes.map(({ step }) => step.id));
  const [first] = nodes as [StepNode];
  const entry = nodes.reduce((earliest, node) => (node.rank < earliest.rank ? node : earliest));
  const parent = first.parent?.step.id;
  return [
    { type: 'addStep', step: { ...each, ...(parent !== undefined && { parent }) } },
    { type: 'reorder', id: each.id, before: first.step.id },
    { type: 'reorder', id: entry.step.id, before: first.step.id },
    ...nodes.map(({ step }): Edit => ({ type: 'change', id: step.id, place: ['parent'], value: each.id })),
    ...takingOver(flow.connections ?? [], wrapped, each.id),
  ];
}

function takingOver(connections: Connection[], wrapped: Set<string>, eachId: string): Edit[] {
  const drawn = new Set<string>();
  return connections.flatMap(({ id, from, to, when, exit }): Edit[] => {
    if (wrapped.has(from) === wrapped.has(to)) return [];
    const leaves = wrapped.has(from);
    const way = JSON.stringify(leaves ? ['to', to, when] : ['from', from, when, exit]);
    if (drawn.has(way)) return [{ type: 'remove', ids: [id] }];
    drawn.add(way);
    if (!leaves) return [{ type: 'change', id, place: ['to'], value: eachId }];
    return [
      { type: 'change', id, place: ['from'], value: eachId },
      { type: 'change', id, place: ['exit'] },
    ];
  });
}
