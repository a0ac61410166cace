import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import type { StepNode } from '../shape/links.ts';
import type { FlowShape } from '../shape/shape.ts';
import type { KeyWrite, ValueShape } from '../steps/definition.ts';
import { converses, definitionOf, writesOf } from '../steps/facts.ts';

/** Where something is read: as a step starts, or as it is left, when its own result is there too. */
export interface ReadPoint {
  node: StepNode;
  moment: 'entering' | 'leaving';
}

export interface ReadableKey extends KeyWrite {
  writer: Step;
}

export function canSee(shape: FlowShape, { node, moment }: ReadPoint, writer: StepNode): boolean {
  // A prompt's instructions are filled in at every turn, so they see what it has extracted so far.
  const seesItself = moment === 'leaving' || converses(node.step);
  return (seesItself && writer === node) || shape.isUpstream(writer, node);
}

/** Every scratchpad key that can be read from there, once for each step that writes it, nearest first. */
export function readableKeys(shape: FlowShape, readPoint: ReadPoint): ReadableKey[] {
  const { rank } = readPoint.node;
  const distance = (writer: StepNode): number => (rank - writer.rank + shape.nodes.length) % shape.nodes.length;
  return shape.nodes
    .filter((writer) => canSee(shape, readPoint, writer))
    .sort((a, b) => distance(a) - distance(b))
    .flatMap(({ step }) => writesOf(step).map((write) => ({ ...write, writer: step })));
}

export function inputShape(flow: Flow): ValueShape {
  return { type: 'object', fields: flow.inputs };
}

/** What `previous` is from there, and the step whose result it is. Nothing is known where several steps lead in. */
export function previousOf(flow: Flow, { node, moment }: ReadPoint): ValueShape & { source?: Step } {
  const passed = new Set<StepNode>();
  let source = moment === 'leaving' ? node : soleSource(node);
  while (source && !passed.has(source)) {
    const result = definitionOf(source.step).result(source.step);
    if (result === 'input') return { ...inputShape(flow), source: source.step };
    if (result !== 'previous') return { ...result, source: source.step };
    passed.add(source);
    source = soleSource(source);
  }
  return {};
}

function soleSource(node: StepNode): StepNode | undefined {
  return node.incoming.length === 1 ? node.incoming[0]?.from : undefined;
}
