import type { FlowShape, StepNode } from '@signalbox/graph';
import type { ELK, ElkNode } from 'elkjs/lib/elk-api.js';
import { CARD, type Direction, onGrid, PITCH } from './box.ts';
import type { Positions } from './positions.ts';

/** Past this many steps, the placement that gives the straightest lines takes too long. */
const FEW = 150;

export async function layOutWith(elk: ELK, shape: FlowShape, direction: Direction): Promise<Positions> {
  const { children = [] } = await elk.layout(elkGraphOf(shape, direction));
  return new Map(children.map(({ id, x = 0, y = 0 }) => [shape.nodes[Number(id)]?.step.id ?? id, onGrid({ x, y })]));
}

/** The flow as ELK is asked to lay it out. Nodes go by their index. Loop-backs are left out, so they go round. */
function elkGraphOf(shape: FlowShape, direction: Direction): ElkNode {
  const [length, breadth] = direction === 'down' ? [CARD.height, CARD.width] : [CARD.width, CARD.height];
  const onward = (node: StepNode): Set<StepNode> =>
    new Set(node.outgoing.filter(({ loopsBack }) => !loopsBack).map(({ to }) => to));
  const isFirst = (node: StepNode): boolean =>
    shape.starts.includes(node) && node.incoming.every(({ loopsBack }) => loopsBack);
  return {
    id: 'flow',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': direction.toUpperCase(),
      // Lines are laid afterwards, so ELK need keep no room for its own between the layers.
      'elk.edgeRouting': 'POLYLINE',
      'elk.separateConnectedComponents': 'false',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.spacing.nodeNode': String(PITCH[direction].beside - breadth),
      'elk.spacing.edgeNode': String(breadth / 2),
      'elk.layered.spacing.nodeNodeBetweenLayers': String(PITCH[direction].onward - length),
      'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
      'elk.layered.considerModelOrder.strategy': shape.nodes.length > FEW ? 'NONE' : 'PREFER_EDGES',
      'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
      'elk.layered.mergeEdges': 'true',
    },
    children: shape.nodes.map((node) => ({
      id: String(node.index),
      ...CARD,
      layoutOptions: isFirst(node) ? { 'elk.layered.layering.layerConstraint': 'FIRST' } : undefined,
    })),
    edges: shape.nodes.flatMap((from) =>
      [...onward(from)].map((to) => ({
        id: `${from.index}-${to.index}`,
        sources: [String(from.index)],
        targets: [String(to.index)],
      })),
    ),
  };
}
