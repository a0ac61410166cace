import { applyEdits, type Edit, type Flow, FlowShape, type Position } from '@signalbox/graph';
import { type ApplyOptions, useEditor } from '../../session/store.ts';
import type { Direction } from '../layout/box.ts';
import { directionOf, type Positions, positionsOf } from '../layout/positions.ts';

/** A flow, and where its steps are. */
export interface Board {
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

const boards = new WeakMap<Flow, Board>();

export function boardOf(flow: Flow, knownShape?: FlowShape): Board {
  const known = boards.get(flow);
  if (known) return known;
  const shape = knownShape ?? new FlowShape(flow);
  const positions = positionsOf(shape);
  const board = { flow, shape, positions, direction: directionOf(shape, positions) };
  boards.set(flow, board);
  return board;
}

export function currentBoard(): Board {
  const { flow, shape } = useEditor.getState();
  return boardOf(flow, shape);
}

/** The board as it will be after some edits, for working out the next. */
export function after(board: Board, edits: Edit[]): Board {
  return { ...boardOf(applyEdits(board.flow, [...pins(board), ...edits])), direction: board.direction };
}

export function moveTo(id: string, { x, y }: Position): Edit {
  return { type: 'change', id, place: ['position'], value: { x, y } };
}

/** Makes a change. Steps that had no position are given the one they were drawn at, so that none jumps. */
export function commit(changeOf: (board: Board) => Change | undefined): void {
  const board = currentBoard();
  const change = changeOf(board);
  if (!change) return;
  const { name, edits, ...options } = change;
  if (edits.length > 0) useEditor.getState().apply(name, [...pins(board), ...edits], options);
  else if (options.select) useEditor.getState().select(options.select);
}

function pins({ shape, positions }: Board): Edit[] {
  return [...positions].flatMap(([id, position]) => (shape.node(id)?.step.position ? [] : moveTo(id, position)));
}
