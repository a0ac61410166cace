import { applyEdits, type Edit, type Flow, FlowShape, type Position } from '@signalbox/graph';
import type { ApplyOptions, FlowSession } from '../../session/session.ts';
import type { Direction } from '../layout/box.ts';
import { directionOf, type Positions, positionsOf } from '../layout/positions.ts';

/** A flow, and where its steps are. */
export interface PlacedFlow {
  flow: Flow;
  shape: FlowShape;
  positions: Positions;
  direction: Direction;
}

/** A named change for the store, and what is selected after it. */
export interface Change extends ApplyOptions {
  name: string;
  edits: Edit[];
}

const placedFlows = new WeakMap<Flow, PlacedFlow>();

export function placedFlowOf(flow: Flow, knownShape?: FlowShape): PlacedFlow {
  const known = placedFlows.get(flow);
  if (known) return known;
  const shape = knownShape ?? new FlowShape(flow);
  const positions = positionsOf(shape);
  const placed = { flow, shape, positions, direction: directionOf(shape, positions) };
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

/** Makes a change. Steps that had no position are given the one they were drawn at, so that none jumps. */
export function commit(session: FlowSession, changeOf: (placed: PlacedFlow) => Change | undefined): void {
  const placed = currentPlacedFlow(session);
  const change = changeOf(placed);
  if (!change) return;
  const { name, edits, ...options } = change;
  if (edits.length > 0) session.apply(name, () => [...pins(placed), ...edits], options);
  else if (options.select) session.select(options.select);
}

function pins({ shape, positions }: PlacedFlow): Edit[] {
  return [...positions].flatMap(([id, position]) => (shape.node(id)?.step.position ? [] : moveTo(id, position)));
}
