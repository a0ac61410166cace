import { isTrigger, type Position } from '@signalbox/graph';
import { create } from 'zustand';
import { type Board, type Change, currentBoard } from '../../flow-ui/board/board.ts';
import { CARD } from '../../flow-ui/layout/box.ts';
import { EXIT_NAMES, nameOfStep, type Pair } from '../../flow-ui/scene/wires.ts';
import type { Entry } from '../../flow-ui/steps/toolbar-entries.ts';
import { addStep } from './add-step.ts';
import { canConnect, connect, type Outlet, reconnect } from './connect.ts';
import { canInsert } from './insert.ts';

/** A list to pick from: what may be picked, and the change that picking it makes. */
interface Choice<T> {
  allows(item: T): boolean;
  change(board: Board, item: T): Change | undefined;
}

export interface Picking {
  title: string;
  /** Where it opens, in the flow's own space. */
  at: Position;
  entries?: Choice<Entry>;
  /** By their ids. */
  steps?: Choice<string>;
}

export const usePicking = create<{ picking?: Picking }>()(() => ({}));

export function pick(picking: Picking | undefined): void {
  usePicking.setState({ picking });
}

export function pickStep(at: Position): void {
  const position = { x: at.x - CARD.width / 2, y: at.y - CARD.height / 2 };
  pick({
    title: 'Add a step',
    at,
    entries: { allows: () => true, change: (board, entry) => addStep(board, entry, { position }) },
  });
}

export function pickNext(outlet: Outlet, at: Position, { placeThere = false } = {}): void {
  // A Start Call comes first, or straight after a trigger.
  const afterTrigger = isTrigger(currentBoard().shape.node(outlet.from)?.step);
  const isDown = currentBoard().direction === 'down';
  const position = placeThere
    ? { x: at.x - (isDown ? CARD.width / 2 : 0), y: at.y - (isDown ? 0 : CARD.height / 2) }
    : undefined;
  pick({
    title: `After ${nameOfOutlet(outlet)}`,
    at,
    entries: {
      allows: ({ step }) => !isTrigger(step) && (afterTrigger || !('greeting' in step)),
      change: (board, entry) => addStep(board, entry, { outlet, position }),
    },
    steps: targetsOf(outlet),
  });
}

export function pickTarget(outlet: Outlet, at: Position): void {
  pick({ title: `Connect ${nameOfOutlet(outlet)} to`, at, steps: targetsOf(outlet) });
}

export function pickInsert(into: string, at: Position): void {
  const position = { x: at.x - CARD.width / 2, y: at.y - CARD.height / 2 };
  pick({
    title: 'Insert a step',
    at,
    entries: {
      allows: ({ step }) => canInsert(currentBoard(), into, step),
      change: (board, entry) => addStep(board, entry, { into, position }),
    },
  });
}

export function pickEnd({ id, from, to }: Pair & { id: string }, end: keyof Pair, at: Position): void {
  pick({
    title: end === 'to' ? 'Lead it to' : 'Start it at',
    at,
    steps: {
      allows: (step) => canConnect(currentBoard(), { from, to, [end]: step }),
      change: (board, step) => reconnect(board, id, { from, to, [end]: step }),
    },
  });
}

function targetsOf(outlet: Outlet): Choice<string> {
  return {
    allows: (to) => canConnect(currentBoard(), { from: outlet.from, to }),
    change: (board, to) => connect(board, outlet, to),
  };
}

function nameOfOutlet({ from, exit }: Outlet): string {
  return nameOfStep(currentBoard().shape, from) + (exit ? ` (${EXIT_NAMES[exit]})` : '');
}
