import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { isTrigger } from '../steps/triggers.ts';
import { isBackward, isUnwired, type Link, linkNodes, type StepNode } from './links.ts';
import { StepSet } from './step-set.ts';
import { cyclicGroups, walkDepthFirst } from './walk.ts';

/** Where a run can start: the triggers or, with none, the first step. */
export function startsOf(flow: Flow): Step[] {
  const triggers = flow.steps.filter(isTrigger);
  return triggers.length > 0 ? triggers : flow.steps.slice(0, 1);
}

/** What leads to what in a flow. It takes any document, broken references too, and never throws. */
export class FlowShape {
  readonly unwired: boolean;
  /** In document order. */
  readonly nodes: StepNode[];
  /** By rank: each step after all that lead to it within a round. */
  readonly ranked: StepNode[];
  readonly starts: StepNode[];
  private readonly byId = new Map<string, StepNode>();
  private readonly loopBacks = new Set<string>();
  private upstreamSets?: StepSet[];
  private earlierSets?: StepSet[];

  /** Loop-backs depend on where the walk starts: at `startId`, or else at each start in turn. */
  constructor(flow: Flow, startId?: string) {
    this.unwired = isUnwired(flow);
    this.nodes = flow.steps.map((step, index) => ({
      step,
      index,
      rank: 0,
      incoming: [],
      outgoing: [],
      reachable: false,
      onLoop: false,
    }));
    for (const node of this.nodes.toReversed()) this.byId.set(node.step.id, node);
    linkNodes(flow, this.nodes, this.byId);
    const startIds = startId === undefined ? startsOf(flow).map((step) => step.id) : [startId];
    this.starts = startIds.flatMap((id) => this.byId.get(id) ?? []);
    this.findLoopBacks();
    this.ranked = rankNodes(this.nodes);
    markLoops(this.nodes);
  }

  node(stepId: string): StepNode | undefined {
    return this.byId.get(stepId);
  }

  isLoopBack(connectionId: string): boolean {
    return this.loopBacks.has(connectionId);
  }

  /** Whether `reader` can ever see what `writer` wrote. A step on a loop is upstream of itself. */
  isUpstream(writer: StepNode, reader: StepNode): boolean {
    this.upstreamSets ??= upstreamSetsOf(this.nodes);
    return this.upstreamSets[reader.index]?.has(writer.index) ?? false;
  }

  /** The steps that lead to `node` within one round, so with no loop-back on the way. */
  earlierThan(node: StepNode): StepSet {
    this.earlierSets ??= earlierSetsOf(this.ranked);
    return this.earlierSets[node.index] ?? new StepSet(0);
  }

  private findLoopBacks(): void {
    const seen = new Set<StepNode>();
    const onward = (node: StepNode): Link[] => node.outgoing.filter((link) => !isBackward(link));
    const walk = (root: StepNode, reachable: boolean): void =>
      walkDepthFirst(root, seen, {
        next: (node) => onward(node).map((link) => link.to),
        onCycle: (node, position) => {
          const link = onward(node)[position];
          if (link) link.loopsBack = true;
          if (link?.kind === 'connection' && link.connection) this.loopBacks.add(link.connection.id);
        },
        onLeave: (node) => {
          node.reachable = reachable;
        },
      });
    for (const start of this.starts) walk(start, true);
    for (const node of this.nodes) walk(node, false);
  }
}

/** Document order, except that a step comes after those that lead to it. */
function rankNodes(nodes: StepNode[]): StepNode[] {
  const ranked: StepNode[] = [];
  const seen = new Set<StepNode>();
  for (const root of nodes) {
    walkDepthFirst(root, seen, {
      next: (node) =>
        node.incoming
          .filter((link) => !link.loopsBack)
          .map((link) => link.from)
          .sort((a, b) => a.index - b.index),
      onLeave: (node) => {
        node.rank = ranked.push(node) - 1;
      },
    });
  }
  return ranked;
}

function markLoops(nodes: StepNode[]): void {
  const counts = (link: Link): boolean => link.kind !== 'goBack' && link.kind !== 'delegate';
  const targets = (node: StepNode): StepNode[] => node.outgoing.filter(counts).map((link) => link.to);
  const sources = (node: StepNode): StepNode[] => node.incoming.filter(counts).map((link) => link.from);
  for (const group of cyclicGroups(nodes, targets, sources)) {
    for (const node of group) node.onLoop = group.length > 1 || targets(node).includes(node);
  }
}

function upstreamSetsOf(nodes: StepNode[]): StepSet[] {
  const carries = (link: Link): boolean => link.kind !== 'goBack';
  // A delegate's answer returns to its caller, so each is upstream of the other.
  const returns = (link: Link): boolean => link.kind === 'delegate';
  const targets = (node: StepNode): StepNode[] => [
    ...node.outgoing.filter(carries).map((link) => link.to),
    ...node.incoming.filter(returns).map((link) => link.from),
  ];
  const sources = (node: StepNode): StepNode[] => [
    ...node.incoming.filter(carries).map((link) => link.from),
    ...node.outgoing.filter(returns).map((link) => link.to),
  ];
  const sets: StepSet[] = new Array(nodes.length);
  for (const group of cyclicGroups(nodes, targets, sources)) {
    const set = new StepSet(nodes.length);
    for (const source of group.flatMap(sources)) {
      const beyond = sets[source.index];
      set.add(source.index);
      if (beyond) set.addAll(beyond);
    }
    for (const node of group) sets[node.index] = set;
  }
  return sets;
}

function earlierSetsOf(ranked: StepNode[]): StepSet[] {
  const sets: StepSet[] = new Array(ranked.length);
  for (const node of ranked) {
    const set = new StepSet(ranked.length);
    for (const { from, loopsBack } of node.incoming) {
      const beyond = sets[from.index];
      if (!loopsBack && beyond) set.add(from.index).addAll(beyond);
    }
    sets[node.index] = set;
  }
  return sets;
}
