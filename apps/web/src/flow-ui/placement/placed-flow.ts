import { counted } from '@signalbox/conditions';
import { applyEdits, type Edit, type Flow, FlowShape, type Position, withBodies } from '@signalbox/graph';
import type { ApplyOptions, FlowSession } from '../../session/session.ts';
import { toast } from '../../ui/toast.ts';
import type { Boxes, Direction } from '../layout/box.ts';
import { boxesOf, directionOf } from '../layout/positions.ts';
import { roomForFrames } from '../layout/room.ts';

/** A flow, and where its steps are. */
export interface PlacedFlow {
  flow: Flow;
  shape: FlowShape;
  boxes: Boxes;
  direction: Direction;
}

/** A named change for the store, and what is selected after it. */
export interface Change extends ApplyOptions {
  name: string;
  edits: Edit[];
  /** How many connections it removes that had a condition or were a named way out. */
  lost?: number;
}

const placedFlows = new WeakMap<Flow, PlacedFlow>();

export function placedFlowOf(flow: Flow, knownShape?: FlowShape): PlacedFlow {
  const known = placedFlows.get(flow);
  if (known) return known;
  const shape = knownShape ?? new FlowShape(flow);
  const boxes = boxesOf(shape);
  const placed = { flow, shape, boxes, direction: directionOf(shape, boxes) };
  placedFlows.set(flow, placed);
  return placed;
}

export function currentPlacedFlow(session: FlowSession): PlacedFlow {
  const { flow, shape } = session.state;
  return placedFlowOf(flow, shape);
}

/** The flow as it will be after some edits, for working out the next. */
export function after(placed: PlacedFlow, edits: Edit[]): PlacedFlow {
  return { ...placedFlowOf(applyEdits(placed.flow, [...pins(placed), ...edits])), direction: placed.direction };
}

export function moveTo(id: string, { x, y }: Position): Edit {
  return { type: 'change', id, place: ['position'], value: { x, y } };
}

/** Moves a step, with all that is inside it. */
export function carryTo({ shape, boxes }: PlacedFlow, id: string, to: Position): Edit[] {
  const [node, from] = [shape.node(id), boxes.get(id)];
  if (!node?.body || !from) return [moveTo(id, to)];
  return withBodies([node]).flatMap(({ step }) => {
    const box = boxes.get(step.id);
    return box ? moveTo(step.id, { x: box.x + to.x - from.x, y: box.y + to.y - from.y }) : [];
  });
}

/** The moves that take steps from where they are in `placed` to their place in `boxes`. */
export function movesTo(placed: PlacedFlow, boxes: Boxes): Edit[] {
  return [...boxes].flatMap(([id, box]) => {
    const before = placed.boxes.get(id);
    return before?.x === box.x && before.y === box.y ? [] : moveTo(id, box);
  });
}

/**
 * All that a change takes. Steps that had no position are given the one they were drawn at, so that none jumps, and
 * steps give way to a frame that has grown.
 */
export function settled(placed: PlacedFlow, edits: Edit[]): Edit[] {
  const addsStep = edits.some(({ type }) => type === 'addStep');
  if (!addsStep && placed.shape.nodes.every(({ body }) => !body)) return [...pins(placed), ...edits];
  const next = after(placed, edits);
  return [...pins(placed), ...edits, ...movesTo(next, roomForFrames(next.shape, next.boxes, placed))];
}

export function commit(session: FlowSession, changeOf: (placed: PlacedFlow) => Change | undefined): void {
  const placed = currentPlacedFlow(session);
  const change = changeOf(placed);
  if (!change) return;
  const { name, edits, lost, ...options } = change;
  if (edits.length > 0) session.apply(name, () => settled(placed, edits), options);
  else if (options.select) session.select(options.select);
  if (lost) toast(`That removed ${counted(lost, 'connection')} with a condition. Undo puts everything back.`);
}

function pins({ shape, boxes }: PlacedFlow): Edit[] {
  return [...boxes].flatMap(([id, box]) => {
    const { step, body } = shape.node(id) ?? {};
    const isInPlace = step?.position && (body || (step.position.x === box.x && step.position.y === box.y));
    return isInPlace ? [] : moveTo(id, box);
  });
}
