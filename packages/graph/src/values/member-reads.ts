import type { Flow } from '../document/flow.ts';
import { pathsIn, readingsOf } from '../edits/readings.ts';
import type { StepNode } from '../shape/links.ts';
import { FlowShape } from '../shape/shape.ts';
import { definitionOf } from '../steps/facts.ts';
import type { ReadPoint } from './read-point.ts';
import { writesByKey } from './readable.ts';

/** The ids of the steps of whose result the flow reads this member by name, under its key or as `previous`. */
export function stepsReadFor(flow: Flow, member: string): Set<string> {
  const shape = new FlowShape(flow);
  const read = readingsOf(flow, shape)
    .filter(({ source }) => JSON.stringify(source).includes(member))
    .flatMap(({ source, readPoint }) =>
      pathsIn(source).flatMap(({ path: { root, keys } }) => {
        if (root === 'previous') return keys[0] === member && readPoint ? giversOfPrevious(shape, readPoint) : [];
        const writes = root === 'stm' && keys[1] === member ? writesByKey(shape).get(String(keys[0])) : undefined;
        return writes?.map(({ writer }) => writer) ?? [];
      }),
    );
  return new Set(read.map(({ step }) => step.id));
}

function giversOfPrevious(shape: FlowShape, { node, moment }: ReadPoint): StepNode[] {
  const before = ({ incoming }: StepNode): StepNode[] => incoming.map(({ from }) => from);
  const last = (): StepNode[] =>
    shape.nodes.filter(
      ({ parent, outgoing }) => parent === (moment === 'ended' ? undefined : node) && !outgoing.length,
    );
  const givers = new Set(moment === 'leaving' ? [node] : moment === 'entering' ? before(node) : last());
  for (const giver of givers) {
    if (definitionOf(giver.step).result(giver.step) === 'previous') for (const one of before(giver)) givers.add(one);
  }
  return [...givers];
}
