import type { FlowShape, StepNode } from '@signalbox/graph';
import type { ELK, ElkNode } from 'elkjs/lib/elk-api.js';
import { AXES, type Box, type Boxes, CARD, cardAt, type Direction, GAP, lengthOf, onGrid } from './box.ts';
import { boxesOfSteps, EMPTY_FRAME, innermostFirst, isCollapsed, putStep, snugFrame, stepsIn } from './frames.ts';

/** Past this many steps, the placement that gives the straightest lines takes too long. */
const FEW = 150;

/** Each body is laid out by itself, and its frame, which fits it, then stands among its neighbours as one large step. */
export async function layOutWith(elk: ELK, shape: FlowShape, direction: Direction): Promise<Boxes> {
  const boxes = new Map<string, Box>();
  for (const each of [...innermostFirst(shape), undefined]) {
    const nodes = stepsIn(shape, each);
    const { children = [] } = nodes.length > 0 ? await elk.layout(elkGraphOf(shape, nodes, boxes, direction)) : {};
    for (const { id, x = 0, y = 0, width = 0, height = 0 } of children) {
      putStep(boxes, shape.nodes[Number(id)] as StepNode, { ...onGrid({ x, y }), width, height });
    }
    if (!each) continue;
    const frame = nodes.length > 0 ? snugFrame(each, boxesOfSteps(nodes, boxes)) : { x: 0, y: 0, ...EMPTY_FRAME };
    boxes.set(each.step.id, isCollapsed(each) ? cardAt(frame) : frame);
  }
  return boxes;
}

/** Steps as ELK is asked to lay them out. They go by their index. Loop-backs are left out, so they go round. */
function elkGraphOf(shape: FlowShape, nodes: StepNode[], frames: Boxes, direction: Direction): ElkNode {
  const breadth = lengthOf(CARD, AXES[direction][1]);
  const onward = (node: StepNode): Set<StepNode> =>
    new Set(node.outgoing.filter(({ loopsBack }) => !loopsBack).map(({ to }) => to));
  const isFirst = (node: StepNode): boolean =>
    (node.parent ? node.place === 0 : shape.starts.includes(node)) && node.incoming.every(({ loopsBack }) => loopsBack);
  return {
    id: 'flow',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': direction.toUpperCase(),
      // Lines are laid afterwards, so ELK need keep no room for its own between the layers.
      'elk.edgeRouting': 'POLYLINE',
      'elk.separateConnectedComponents': 'false',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.spacing.nodeNode': String(GAP[direction].beside),
      'elk.spacing.edgeNode': String(breadth / 2),
      'elk.layered.spacing.nodeNodeBetweenLayers': String(GAP[direction].onward),
      'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
      'elk.layered.considerModelOrder.strategy': nodes.length > FEW ? 'NONE' : 'PREFER_EDGES',
      'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
      'elk.layered.mergeEdges': 'true',
    },
    children: nodes.map((node) => ({
      id: String(node.index),
      width: (frames.get(node.step.id) ?? CARD).width,
      height: (frames.get(node.step.id) ?? CARD).height,
      layoutOptions: isFirst(node) ? { 'elk.layered.layering.layerConstraint': 'FIRST' } : undefined,
    })),
    edges: nodes.flatMap((from) =>
      [...onward(from)].map((to) => ({
        id: `${from.index}-${to.index}`,
        sources: [String(from.index)],
        targets: [String(to.index)],
      })),
    ),
  };
}
