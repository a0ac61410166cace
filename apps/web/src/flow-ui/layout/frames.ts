import { ancestorsOf, type FlowShape, type Position, type StepNode, type StepOf, withBodies } from '@signalbox/graph';
import { type Box, type Boxes, boundsOf, CARD, type Size } from './box.ts';

/** A For each is drawn as a frame: a header, and under it the body with a margin all round. */
export const FRAME = { header: CARD.height, margin: 32 };

/** A line that loops back runs beside its steps, so their frame leaves it room. */
const LOOP_MARGIN = 80;

export const EMPTY_FRAME: Size = {
  width: CARD.width + 2 * FRAME.margin,
  height: FRAME.header + CARD.height + 2 * FRAME.margin,
};

/** The steps that stand side by side in a For each or, with none, at the top of the flow. */
export function stepsIn(shape: FlowShape, each: StepNode | undefined): StepNode[] {
  return each?.body?.nodes ?? shape.top;
}

export function boxesOfSteps(nodes: StepNode[], boxes: Boxes): Box[] {
  return nodes.flatMap(({ step }) => boxes.get(step.id) ?? []);
}

function frameOf({ step, body }: StepNode): StepOf<'each'>['frame'] {
  return body && (step as StepOf<'each'>).frame;
}

export function isCollapsed(node: StepNode): boolean {
  return frameOf(node)?.collapsed === true;
}

/** The collapsed For each that is drawn in this step's stead, if it is in one. */
export function hiderOf(node: StepNode): StepNode | undefined {
  return node.parent && ancestorsOf(node).findLast(isCollapsed);
}

/** The least frame that holds these boxes of its body. */
export function snugFrame(each: StepNode | undefined, body: Box[]): Box {
  const loops = each?.body?.nodes.some(({ outgoing }) => outgoing.some(({ loopsBack }) => loopsBack));
  const margin = loops ? LOOP_MARGIN : FRAME.margin;
  const { x, y, width, height } = boundsOf(body);
  const above = FRAME.header + FRAME.margin;
  return { x: x - margin, y: y - above, width: width + 2 * margin, height: above + height + FRAME.margin };
}

/** Where an open frame is drawn. It is as large as it was made, and grows to hold its body. */
export function openFrame(each: StepNode, corner: Position, body: Box[]): Box {
  const { width = 0, height = 0 } = frameOf(each) ?? {};
  const least = body.length > 0 ? snugFrame(each, body) : { ...corner, ...EMPTY_FRAME };
  return boundsOf([least, { x: corner.x, y: corner.y, width, height }]);
}

/** Moves steps in `boxes`, each with all that is inside it. */
export function shiftSteps(boxes: Map<string, Box>, nodes: StepNode[], by: Position): void {
  for (const { step } of withBodies(nodes)) {
    const box = boxes.get(step.id);
    if (box) boxes.set(step.id, { ...box, x: box.x + by.x, y: box.y + by.y });
  }
}

/** Puts a step at `box`, and takes its body along. */
export function putStep(boxes: Map<string, Box>, node: StepNode, box: Box): void {
  const before = node.body && boxes.get(node.step.id);
  if (before) shiftSteps(boxes, [node], { x: box.x - before.x, y: box.y - before.y });
  boxes.set(node.step.id, box);
}

/** Every For each, those inside another before it. */
export function innermostFirst(shape: FlowShape): StepNode[] {
  return withBodies(shape.top.filter(({ body }) => body))
    .filter(({ body }) => body)
    .reverse();
}

/** The id of the For each that each step is in, by that step's id. */
export type Frames = ReadonlyMap<string, string>;

export function framesOf(shape: FlowShape): Frames {
  const frames = new Map<string, string>();
  for (const { step, parent } of shape.nodes) if (parent) frames.set(step.id, parent.step.id);
  return frames;
}
