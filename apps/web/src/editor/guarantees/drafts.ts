import {
  type Claim,
  connectionsOut,
  definitionOf,
  type FlowShape,
  type Guarantee,
  isPolicy,
  isTrigger,
  type StepNode,
} from '@signalbox/graph';

type Claimed = Omit<Guarantee, 'id' | 'name' | 'given'>;

/** What a new guarantee is most likely about: the step that acts on the world last. */
export function likelySubject({ ranked }: FlowShape): StepNode | undefined {
  return ranked.findLast(({ step }) => definitionOf(step).acts) ?? ranked.at(-1);
}

/** A whole claim of that kind to start from, as the flow holds no half-made one. */
export function firstClaim(kind: Claim['kind'], shape: FlowShape, node: StepNode): Claimed {
  const { id } = node.step;
  switch (kind) {
    case 'guarded': {
      const guard = likelyGuard(shape, node);
      return guard === undefined ? { step: id, requires: { expression: '' } } : { step: id, after: [guard] };
    }
    case 'always':
      return { always: [id] };
    case 'never':
      return { never: [id] };
    case 'once':
      return { once: id };
    case 'outcome':
      return { outcome: ['deny', 'review'] };
  }
}

export function likelyKind(shape: FlowShape, node: StepNode, isChosen: boolean): Claim['kind'] {
  if (isPolicy(shape.flow) && !isChosen) return 'outcome';
  return likelyGuard(shape, node) === undefined ? 'once' : 'guarded';
}

/** The ids that `after` may hold, with those upstream of the step first, from the nearest on. */
export function guardsFor(shape: FlowShape, node: StepNode | undefined): string[] {
  const upstream = new Set(node ? upstreamOf(shape, node) : []);
  const others = shape.nodes.filter((other) => other !== node && !upstream.has(other));
  const waysOut = (from: StepNode): string[] => connectionsOut(from).map(({ id }) => id);
  return [...new Set([...upstream, ...others].flatMap((other) => [other.step.id, ...waysOut(other)]))];
}

/** The nearest Review, or else the nearest step. */
function likelyGuard(shape: FlowShape, node: StepNode): string | undefined {
  const steps = upstreamOf(shape, node).flatMap(({ step }) => (isTrigger(step) ? [] : step));
  return (steps.find((step) => definitionOf(step).form) ?? steps[0])?.id;
}

function upstreamOf(shape: FlowShape, node: StepNode): StepNode[] {
  return shape.ranked.filter((other) => other !== node && shape.isUpstream(other, node)).reverse();
}
