import {
  type Connection,
  connectionsOut,
  definitionOf,
  type Exit,
  type Flow,
  type FlowShape,
  handsOff,
  type Routing,
  returnsOf,
  type Side,
  type StepNode,
  stepName,
  usesModel,
} from '@signalbox/graph';
import type { Head } from '../tracks/paths.ts';
import { conditionLook } from './condition-look.ts';

export type WireLook =
  'always' | 'exit' | 'check' | 'question' | 'result' | 'order' | 'transfer' | 'delegate' | 'unrouted';

/** One line on the canvas: a connection, its backward path, or a step in an unwired flow's order. */
export interface Wire {
  id: string;
  /** Absent for an unwired flow's order. */
  connectionId?: string;
  from: string;
  to: string;
  look: WireLook;
  round?: 'loop' | 'back';
  text: string;
  /** The whole of it in words, for a tooltip or a screen reader. */
  description: string;
  /** Its place among the connections of a step that takes the first to pass. */
  turn?: number;
  maxRepeats?: number;
  fromSide?: Side;
  toSide?: Side;
  startHeads: readonly Head[];
  endHeads: readonly Head[];
}

export type Pair = { from: string; to: string };

export const EXIT_NAMES: Record<Exit, string> = {
  yes: 'Yes',
  no: 'No',
  otherwise: 'Otherwise',
  approved: 'Approved',
  denied: 'Denied',
  returned: 'Returned',
  unanswered: 'Unanswered',
};

// Constants, so that two wires with the same heads compare equal.
const NONE: Head[] = [];
const ARROW: Head[] = ['arrow'];
const HAND_OFF_HEADS: Head[][] = [NONE, ['transfer'], ['delegate'], ['transfer', 'delegate']];

export function orderOf(shape: FlowShape): Pair[] {
  return shape.nodes.flatMap(({ step, outgoing }) =>
    outgoing.filter(({ kind }) => kind === 'order').map(({ to }) => ({ from: step.id, to: to.step.id })),
  );
}

/** Whether the step stands among unwired steps, which run top to bottom. */
export function runsInOrder(shape: FlowShape, node: StepNode | undefined): boolean {
  return (node?.parent?.body ?? shape).unwired;
}

export function isHandOff(shape: FlowShape, { from, to }: Pair): boolean {
  return handsOff(shape.node(from)?.step) && handsOff(shape.node(to)?.step);
}

export function nameOfStep(shape: FlowShape, id: string): string {
  const step = shape.node(id)?.step;
  return step ? stepName(step) : id;
}

export function nameOfPair(shape: FlowShape, { from, to }: Pair, between = '→'): string {
  return `${nameOfStep(shape, from)} ${between} ${nameOfStep(shape, to)}`;
}

export function wiresOf(flow: Flow, shape: FlowShape, order = orderOf(shape)): Wire[] {
  const turns = turnsOf(shape);
  const plain = ({ from, to }: Pair, id: string): Wire => ({
    id,
    from,
    to,
    look: 'always',
    text: '',
    description: nameOfPair(shape, { from, to }, 'to'),
    startHeads: NONE,
    endHeads: ARROW,
  });
  const drawn = (flow.connections ?? []).flatMap((connection): Wire[] => {
    const { id, from, to, anchors, back, maxRepeats } = connection;
    const wire = { ...plain(connection, id), connectionId: id, fromSide: anchors?.from, toSide: anchors?.to };
    if (isHandOff(shape, connection)) return [labelled({ ...wire, ...handOff(connection.routing) }, connection.label)];
    const round = shape.isLoopBack(id) ? 'loop' : undefined;
    const forward = labelled(
      { ...wire, ...lookOf(shape, connection), round, maxRepeats, turn: turns.get(connection) },
      connection.label,
    );
    if (!back?.when || back.never) return [forward];
    const [end, another] = returnsOf(shape, connection);
    const pair = { from: to, to: end && !another ? end.step.id : from };
    const backward = { ...plain(pair, `${id}.back`), ...conditionLook(back.when), connectionId: id };
    return [forward, labelled({ ...backward, round: 'back', maxRepeats: back.maxRepeats }, back.label)];
  });
  const faint = order.map((pair): Wire => ({ ...plain(pair, `order ${pair.from}`), look: 'order' }));
  const ids = new Set<string>();
  return [...faint, ...drawn].filter(
    ({ id, from, to }) => shape.node(from) && shape.node(to) && !ids.has(id) && ids.add(id),
  );
}

/** Of a check for one marker, the marker is the part that tells it from its siblings. */
const MARKER_CHECK = /^\S+ contains "(##[^"]+##)"$/;

function labelled(wire: Wire, label: string | undefined): Wire {
  const round = wire.round && { loop: 'loops back', back: 'backward path' }[wire.round];
  const description = [wire.description, round, label, wire.text].filter(Boolean).join(', ');
  return {
    ...wire,
    description,
    text: label?.trim() || MARKER_CHECK.exec(wire.text)?.[1] || wire.text || (wire.round ? 'Repeat' : ''),
  };
}

function lookOf(shape: FlowShape, { from, exit, when, fallback }: Connection): Pick<Wire, 'look' | 'text'> {
  if (exit) return { look: 'exit', text: EXIT_NAMES[exit] };
  const source = shape.node(from)?.step;
  const isChosenByModel = source && definitionOf(source).leaves === 'first' && usesModel(source);
  if (!when || isChosenByModel) return { look: 'always', text: '' };
  return { ...conditionLook(when), ...(fallback && { text: 'None of these' }) };
}

function handOff({ transfer, transferBack, delegate, delegateBack }: Routing = {}): Partial<Wire> {
  const heads = (transfers?: boolean, delegates?: boolean): Head[] =>
    HAND_OFF_HEADS[(transfers ? 1 : 0) + (delegates ? 2 : 0)] ?? NONE;
  const [transfers, delegates] = [transfer || transferBack, delegate || delegateBack];
  return {
    look: transfers ? 'transfer' : delegates ? 'delegate' : 'unrouted',
    text: [transfers && 'Transfer', delegates && 'Delegate'].filter(Boolean).join(' · ') || 'No routing',
    startHeads: heads(transferBack, delegateBack),
    endHeads: heads(transfer, delegate),
  };
}

function turnsOf(shape: FlowShape): Map<Connection, number> {
  const turns = new Map<Connection, number>();
  for (const node of shape.nodes) {
    if (definitionOf(node.step).leaves !== 'first' || usesModel(node.step)) continue;
    const cases = connectionsOut(node).filter(({ exit }) => !exit);
    for (const [at, connection] of cases.entries()) turns.set(connection, at + 1);
  }
  return turns;
}
