import { fitsInBody, isTrigger, type Position } from '@signalbox/graph';
import { CARD } from '../../flow-ui/layout/box.ts';
import { type Change, currentPlacedFlow, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { EXIT_NAMES, nameOfStep, type Pair } from '../../flow-ui/scene/wires.ts';
import type { Entry } from '../../flow-ui/steps/toolbar-entries.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { addStep } from './add-step.ts';
import { canConnect, connect, type Outlet, reconnect } from './connect.ts';
import { canInsert } from './insert.ts';

/** A list to pick from: what may be picked, and the change that picking it makes. */
interface Choice<T> {
  allows(item: T): boolean;
  change(placed: PlacedFlow, item: T): Change | undefined;
}

export interface Picking {
  title: string;
  /** Where it opens, in the flow's own space. */
  at: Position;
  entries?: Choice<Entry>;
  /** By their ids. */
  steps?: Choice<string>;
}

export const pickingStore = sessionStore<{ picking?: Picking }>(() => ({}));

export function pick(session: FlowSession, picking: Picking | undefined): void {
  pickingStore(session).setState({ picking });
}

export function pickStep(session: FlowSession, at: Position, inside?: string): void {
  const position = { x: at.x - CARD.width / 2, y: at.y - CARD.height / 2 };
  pick(session, {
    title: 'Add a step',
    at,
    entries: {
      allows: ({ step }) => inside === undefined || fitsInBody(step),
      change: (placed, entry) => addStep(placed, entry, { position, inside }),
    },
  });
}

/** The step goes where a click in the toolbar would put it. */
export function pickAny(session: FlowSession, at: Position): void {
  pick(session, { title: 'Add a step', at, entries: { allows: () => true, change: addStep } });
}

/** For the end of a For each's body. */
export function pickInside(session: FlowSession, inside: string, at: Position): void {
  pick(session, {
    title: `Inside ${nameOfStep(currentPlacedFlow(session).shape, inside)}`,
    at,
    entries: { allows: ({ step }) => fitsInBody(step), change: (placed, entry) => addStep(placed, entry, { inside }) },
  });
}

export function pickNext(session: FlowSession, outlet: Outlet, at: Position, { placeThere = false } = {}): void {
  // A Start Call comes first, or straight after a trigger.
  const afterTrigger = isTrigger(currentPlacedFlow(session).shape.node(outlet.from)?.step);
  const isInside = currentPlacedFlow(session).shape.node(outlet.from)?.parent !== undefined;
  const isDown = currentPlacedFlow(session).direction === 'down';
  const position = placeThere
    ? { x: at.x - (isDown ? CARD.width / 2 : 0), y: at.y - (isDown ? 0 : CARD.height / 2) }
    : undefined;
  pick(session, {
    title: `After ${nameOfOutlet(session, outlet)}`,
    at,
    entries: {
      allows: ({ step }) => (isInside ? fitsInBody(step) : !isTrigger(step) && (afterTrigger || !('greeting' in step))),
      change: (placed, entry) => addStep(placed, entry, { outlet, position }),
    },
    steps: targetsOf(session, outlet),
  });
}

export function pickTarget(session: FlowSession, outlet: Outlet, at: Position): void {
  pick(session, { title: `Connect ${nameOfOutlet(session, outlet)} to`, at, steps: targetsOf(session, outlet) });
}

export function pickInsert(session: FlowSession, into: string, at: Position): void {
  const position = { x: at.x - CARD.width / 2, y: at.y - CARD.height / 2 };
  pick(session, {
    title: 'Insert a step',
    at,
    entries: {
      allows: ({ step }) => canInsert(currentPlacedFlow(session), into, step),
      change: (placed, entry) => addStep(placed, entry, { into, position }),
    },
  });
}

export function pickEnd(
  session: FlowSession,
  { id, from, to }: Pair & { id: string },
  end: keyof Pair,
  at: Position,
): void {
  pick(session, {
    title: end === 'to' ? 'Lead it to' : 'Start it at',
    at,
    steps: {
      allows: (step) => canConnect(currentPlacedFlow(session), { from, to, [end]: step }),
      change: (placed, step) => reconnect(placed, id, { from, to, [end]: step }),
    },
  });
}

function targetsOf(session: FlowSession, outlet: Outlet): Choice<string> {
  return {
    allows: (to) => canConnect(currentPlacedFlow(session), { from: outlet.from, to }),
    change: (placed, to) => connect(placed, outlet, to),
  };
}

function nameOfOutlet(session: FlowSession, { from, exit }: Outlet): string {
  return nameOfStep(currentPlacedFlow(session).shape, from) + (exit ? ` (${EXIT_NAMES[exit]})` : '');
}
