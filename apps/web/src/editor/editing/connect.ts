import {
  type Connection,
  connectionsOut,
  converses,
  definitionOf,
  type Edit,
  type Exit,
  handsOff,
  idPool,
  isTrigger,
  type Step,
  type StepNode,
} from '@signalbox/graph';
import type { Change, PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { isHandOff, type Pair } from '../../flow-ui/scene/wires.ts';
import { firstCondition } from '../../flow-ui/steps/step-look.tsx';

/** A way out of a step. */
export interface Outlet {
  from: string;
  exit?: Exit;
}

export function canLeave(step: Step | undefined): boolean {
  return step !== undefined && definitionOf(step).leaves !== 'nothing';
}

export function canConnect({ shape }: PlacedFlow, { from, to }: Pair): boolean {
  const [source, target] = [shape.node(from), shape.node(to)];
  if (!canLeave(source?.step) || !target || isTrigger(target.step) || source?.parent !== target.parent) return false;
  return from !== to || !handsOff(target.step);
}

/** Draws a connection. Where the same one is there already, that is opened instead. */
export function connect(placed: PlacedFlow, { from, exit }: Outlet, to: string): Change | undefined {
  const source = placed.shape.node(from);
  if (!source || !canConnect(placed, { from, to })) return undefined;
  const fields = isHandOff(placed.shape, { from, to })
    ? { routing: noRouting() }
    : defaultsFrom(source, exit, placed.shape.node(to)?.step);
  const connection: Connection = { id: idPool(placed.flow)(`${from}_to_${to}`), from, to, ...fields };
  const twin = twinOf(placed, connection);
  if (twin) return { name: 'Connect steps', edits: [], select: [twin.id] };
  const otherwise = connection.exit === 'otherwise' && connectionsOut(source).find((it) => it.exit === 'otherwise');
  if (otherwise) return reconnect(placed, otherwise.id, { from, to });
  const edits: Edit[] = [{ type: 'addConnection', connection }];
  // A fallback that was decided first would take the messages that the new connection is for.
  const fallback = connectionsOut(source).find((it) => it.fallback);
  if (fallback) edits.push({ type: 'reorder', id: connection.id, before: fallback.id });
  return { name: 'Connect steps', edits, select: [connection.id] };
}

/** Moves a connection's ends. It keeps its condition, and loses only what its new steps have no use for. */
export function reconnect(placed: PlacedFlow, id: string, { from, to }: Pair): Change | undefined {
  const before = placed.flow.connections?.find((connection) => connection.id === id);
  const source = placed.shape.node(from);
  if (!before || !source || !canConnect(placed, { from, to }) || (before.from === from && before.to === to))
    return undefined;
  const twin = isHandOff(placed.shape, { from, to }) && twinOf(placed, { ...before, from, to });
  if (twin && twin.id !== id) return { name: 'Move a connection', edits: [], select: [twin.id] };
  const keepsExit = before.exit && definitionOf(source.step).exits?.includes(before.exit);
  const fields = {
    from,
    to,
    exit: keepsExit ? before.exit : defaultsFrom(source).exit,
    routing: isHandOff(placed.shape, { from, to }) ? (before.routing ?? noRouting()) : undefined,
  };
  const edits = Object.entries(fields).map(([key, value]): Edit => ({ type: 'change', id, place: [key], value }));
  return { name: 'Move a connection', edits, select: [id] };
}

/** Always-connections for pairs of steps that have none between them. */
export function connectPlainly({ flow, shape }: PlacedFlow, pairs: Pair[]): Edit[] {
  const freshId = idPool(flow);
  return pairs.flatMap(({ from, to }): Edit[] => {
    const source = shape.node(from);
    if (!source || !shape.node(to) || connectionsOut(source).some((it) => it.to === to)) return [];
    return [{ type: 'addConnection', connection: { id: freshId(`${from}_to_${to}`), from, to } }];
  });
}

function noRouting(): Connection['routing'] {
  return { transfer: false, transferBack: false, delegate: false, delegateBack: false };
}

/** What a new connection starts as depends on the steps at its ends. */
function defaultsFrom(source: StepNode, exit?: Exit, target?: Step): Pick<Connection, 'exit' | 'when'> {
  if (exit) return { exit };
  const { leaves, exits = [] } = definitionOf(source.step);
  const used = connectionsOut(source);
  if (leaves === 'exit') return { exit: exits.find((name) => !used.some((it) => it.exit === name)) ?? exits[0] };
  // A conversation looks up each message.
  if (target && definitionOf(target).searches && converses(source.step))
    return { when: { expression: "previous != ''" } };
  // An Action shouldn't act on the back of one that failed.
  const isGuarded = target && target !== source.step && [source.step, target].every((step) => definitionOf(step).acts);
  const when = isGuarded ? { result: 'success' as const } : firstCondition(source.step, used);
  return when ? { when } : {};
}

function twinOf({ flow, shape }: PlacedFlow, { from, to, exit, when }: Connection): Connection | undefined {
  const eitherWay = isHandOff(shape, { from, to });
  return flow.connections?.find((other) => {
    if (eitherWay) return [other.from, other.to].includes(from) && [other.from, other.to].includes(to);
    return (
      other.from === from &&
      other.to === to &&
      other.exit === exit &&
      JSON.stringify(other.when) === JSON.stringify(when)
    );
  });
}
