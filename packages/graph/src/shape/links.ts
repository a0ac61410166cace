import type { Connection, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { converses, definitionOf, handsOff } from '../steps/facts.ts';
import { isTrigger } from '../steps/triggers.ts';

/**
 * One way in which work can move between two steps: a `connection`, an unwired flow's `order`,
 * a `transfer` or `delegate` hand-off, a backward path with a condition (`back`), or one without (`goBack`).
 */
export type LinkKind = 'connection' | 'order' | 'transfer' | 'delegate' | 'back' | 'goBack';

export interface Link {
  kind: LinkKind;
  from: StepNode;
  to: StepNode;
  /** Absent for an unwired flow's order. */
  connection?: Connection;
  /** Starts a new round. Backward paths always do. */
  loopsBack: boolean;
}

/** The steps that a For each runs for every item. They are a flow of their own, which starts at the first. */
export interface Body {
  /** In document order, and without the steps of a For each inside it. */
  nodes: StepNode[];
  /** It runs top to bottom. */
  unwired: boolean;
}

export interface StepNode {
  step: Step;
  /** Its place in the document. */
  index: number;
  /** Its place in an order that puts each step after all that lead to it within a round. */
  rank: number;
  /** The For each that it is in, and its place among the steps there or at the top level. */
  parent: StepNode | undefined;
  place: number;
  /** Only a For each has one. No link leads into a body or out of it. */
  body: Body | undefined;
  /** Both in the document order of their connections. */
  incoming: Link[];
  outgoing: Link[];
  /** Some start leads here. */
  reachable: boolean;
  onLoop: boolean;
}

const HAND_OFFS = [
  { flag: 'transfer', kind: 'transfer', reversed: false },
  { flag: 'transferBack', kind: 'transfer', reversed: true },
  { flag: 'delegate', kind: 'delegate', reversed: false },
  { flag: 'delegateBack', kind: 'delegate', reversed: true },
] as const;

/** A step's own connections, in the order in which they are decided. Hand-offs are not among them. */
export function connectionsOut({ outgoing }: StepNode): Connection[] {
  return outgoing.flatMap(({ kind, connection }) => (kind === 'connection' && connection) || []);
}

export function targetsOf({ outgoing }: StepNode, counts: (link: Link) => boolean): StepNode[] {
  return outgoing.filter(counts).map((link) => link.to);
}

export function sourcesOf({ incoming }: StepNode, counts: (link: Link) => boolean): StepNode[] {
  return incoming.filter(counts).map((link) => link.from);
}

export function isBackward({ kind }: Pick<Link, 'kind'>): boolean {
  return kind === 'back' || kind === 'goBack';
}

/** As decisions name it: the connection's id, with `.back` for its backward path. */
export function pathIdOf(link: Link): string {
  return `${link.connection?.id ?? ''}${isBackward(link) ? '.back' : ''}`;
}

/** How often the link may be taken. A connection and its backward path each have their own limit. */
export function repeatLimitOf(link: Link): number | undefined {
  return (isBackward(link) ? link.connection?.back : link.connection)?.maxRepeats;
}

/** Moves the work on, as a backward path or a delegation doesn't. */
export function isForward({ kind }: Pick<Link, 'kind'>): boolean {
  return kind === 'connection' || kind === 'order' || kind === 'transfer';
}

/** Whether a backward path is decided on what the user says. It has a link to each step that it may return to. */
export function isCorrection({ kind, from, connection }: Link): boolean {
  const when = connection?.back?.when;
  return kind === 'back' && definitionOf(from.step).talks === true && when !== undefined && !('result' in when);
}

/** The steps that may come between the nearest prompt and `source`, with `source` and those prompts. */
export function stepsSincePrompt(source: StepNode): Set<StepNode> {
  const steps = new Set([source]);
  for (const node of steps) if (!converses(node.step)) for (const each of sourcesOf(node, isForward)) steps.add(each);
  return steps;
}

/**
 * Fills in each node's links, and says whether the `top` level is unwired, and so runs top to bottom. A connection that
 * names no step, or crosses the edge of a For each, makes no link.
 */
export function linkNodes(flow: Flow, nodes: StepNode[], top: StepNode[], byId: Map<string, StepNode>): boolean {
  const outermost: Body = { nodes: top, unwired: true };
  const unusedTriggers = new Set(top.filter(({ step }) => isTrigger(step)));
  for (const connection of flow.connections ?? []) {
    const from = byId.get(connection.from);
    const to = byId.get(connection.to);
    const level = from?.parent?.body ?? outermost;
    level.unwired &&= from !== undefined && !connection.when && unusedTriggers.delete(from);
    if (from && to && from.parent === to.parent) linkConnection(connection, from, to);
  }
  for (const level of [outermost, ...nodes.flatMap(({ body }) => body ?? [])]) {
    level.unwired &&= level.nodes.every(({ step }) => definitionOf(step).runsUnwired);
    if (level.unwired) linkInOrder(level.nodes);
  }
  aimCorrections(top);
  return outermost.unwired;
}

/** A correction returns to the nearest prompt on the way that led here, and to its connection's source if there is none. */
function aimCorrections(nodes: StepNode[]): void {
  const far = nodes.flatMap(({ outgoing }) =>
    outgoing.filter((link) => isCorrection(link) && !converses(link.to.step)),
  );
  if (far.length === 0) return;
  const triggers = nodes.filter(({ step }) => isTrigger(step));
  const starts = new Set(triggers.length > 0 ? triggers : nodes.slice(0, 1));
  for (const link of far) {
    const { from, to: source } = link;
    const before = [...stepsSincePrompt(source)];
    const prompts = before.filter(({ step }) => converses(step));
    const mayLackOne = prompts.length === 0 || before.some((node) => starts.has(node) && !converses(node.step));
    const links = prompts.map((to) => ({ ...link, to }));
    for (const each of links) each.to.incoming.push(each);
    from.outgoing.splice(from.outgoing.indexOf(link), 1, ...links, ...(mayLackOne ? [link] : []));
    if (!mayLackOne) source.incoming.splice(source.incoming.indexOf(link), 1);
  }
}

function linkConnection(connection: Connection, from: StepNode, to: StepNode): void {
  if (handsOff(from.step) && handsOff(to.step)) {
    for (const { kind, reversed } of HAND_OFFS.filter(({ flag }) => connection.routing?.[flag])) {
      if (from !== to) addLink(kind, reversed ? to : from, reversed ? from : to, connection);
    }
    return;
  }
  if (definitionOf(from.step).leaves === 'nothing') return;
  addLink('connection', from, to, connection);
  if (connection.back?.never || definitionOf(to.step).leaves === 'nothing') return;
  if (connection.back?.when) addLink('back', to, from, connection);
  else if (converses(from.step) && converses(to.step)) addLink('goBack', to, from, connection);
}

function linkInOrder(nodes: StepNode[]): void {
  const line = nodes.filter((node) => !isTrigger(node.step));
  let next: StepNode | undefined;
  for (const node of nodes.toReversed()) {
    if (isTrigger(node.step)) {
      // A trigger added last still starts the line, from its top.
      const entry = next ?? line[0];
      if (entry && !node.outgoing.some((link) => link.kind === 'connection')) addLink('order', node, entry);
      continue;
    }
    if (next && definitionOf(node.step).leaves !== 'nothing') addLink('order', node, next);
    next = node;
  }
}

function addLink(kind: LinkKind, from: StepNode, to: StepNode, connection?: Connection): void {
  const link: Link = { kind, from, to, connection, loopsBack: isBackward({ kind }) };
  from.outgoing.push(link);
  to.incoming.push(link);
}
