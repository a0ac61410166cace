import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { isTrigger, triggerKindOf } from '../steps/triggers.ts';
import { nestNodes, parentsOf } from './bodies.ts';
import { type Link, linkNodes, type StepNode } from './links.ts';
import { markLike, markLoopBacks, markLoops, rankNodes } from './marks.ts';
import { OneWay } from './one-way.ts';
import { StepSet } from './step-set.ts';
import { earlierSetsOf, upstreamSetsOf } from './upstream.ts';

/** Where a run can start: the triggers or, with none, the first step. None is inside a For each. */
export function startsOf({ steps }: Flow): Step[] {
  const parents = parentsOf(steps);
  const top = parents.size === 0 ? steps : steps.filter((step) => !parents.has(step));
  const triggers = top.filter(isTrigger);
  return triggers.length > 0 ? triggers : top.slice(0, 1);
}

/**
 * Where a run that names no trigger may start. Adding a clock or a webhook beside a manual trigger, or a failure trigger
 * beside any, changes nothing for callers and tests.
 */
export function usualStartsOf(flow: Flow): Step[] {
  const starts = startsOf(flow);
  const manual = starts.filter((step) => triggerKindOf(step) === 'manual');
  const others = starts.filter((step) => triggerKindOf(step) !== 'failure');
  return [manual, others].find(({ length }) => length > 0) ?? starts;
}

/** What leads to what in a flow. It takes any document, broken references too, and never throws. */
export class FlowShape {
  readonly flow: Flow;
  /** The top level runs top to bottom. Each body says so of itself. */
  readonly unwired: boolean;
  /** In document order. */
  readonly nodes: StepNode[];
  /** Those that are in no For each. */
  readonly top: StepNode[];
  /** By rank: each step after all that lead to it within a round. */
  readonly ranked: StepNode[];
  readonly starts: StepNode[];
  private readonly byId = new Map<string, StepNode>();
  private ownOneWay?: OneWay;
  private loopBacks?: Set<string | undefined>;
  private upstreamSets?: StepSet[];
  private earlierSets?: StepSet[];

  /**
   * Loop-backs depend on where the walk starts: at `startId`, or else at each start in turn. Most edits leave the
   * wiring as it was, and then the shape from before the edit, `earlier`, saves walking it again.
   */
  constructor(flow: Flow, startId?: string, earlier?: FlowShape) {
    this.flow = flow;
    this.nodes = flow.steps.map((step, index) => ({
      step,
      index,
      rank: 0,
      parent: undefined,
      place: 0,
      body: undefined,
      incoming: [],
      outgoing: [],
      reachable: false,
      onLoop: false,
    }));
    for (const node of this.nodes.toReversed()) this.byId.set(node.step.id, node);
    this.top = nestNodes(flow.steps, this.nodes, this.byId);
    this.unwired = linkNodes(flow, this.nodes, this.top, this.byId);
    const startIds = startId === undefined ? startsOf(flow).map((step) => step.id) : [startId];
    this.starts = startIds.flatMap((id) => this.byId.get(id) ?? []);
    if (earlier?.isWiredLike(this)) {
      this.ranked = markLike(earlier.nodes, this.nodes);
      this.upstreamSets = earlier.upstreamSets;
      this.earlierSets = earlier.earlierSets;
    } else {
      markLoopBacks(this.nodes, this.starts);
      this.ranked = rankNodes(this.nodes);
      markLoops(this.nodes);
    }
  }

  /** Whether the same links join the steps at the same places in the document, whatever those steps hold. */
  isWiredLike(other: FlowShape): boolean {
    const samePlace = (one: StepNode, two: StepNode): boolean => one.index === two.index;
    const sameLink = (one: Link, two: Link): boolean => one.kind === two.kind && samePlace(one.to, two.to);
    return (
      pairwise(this.starts, other.starts, samePlace) &&
      pairwise(
        this.nodes,
        other.nodes,
        (one, two) => one.parent?.index === two.parent?.index && pairwise(one.outgoing, two.outgoing, sameLink),
      )
    );
  }

  get oneWay(): OneWay {
    this.ownOneWay ??= new OneWay(this);
    return this.ownOneWay;
  }

  node(stepId: string): StepNode | undefined {
    return this.byId.get(stepId);
  }

  isLoopBack(connectionId: string): boolean {
    const loopsBack = (link: Link): boolean => link.kind === 'connection' && link.loopsBack;
    this.loopBacks ??= new Set(
      this.nodes.flatMap(({ outgoing }) => outgoing.filter(loopsBack).map(({ connection }) => connection?.id)),
    );
    return this.loopBacks.has(connectionId);
  }

  /**
   * Whether `reader` can ever see what `writer` wrote. A step on a loop is upstream of itself. A body sees what its For
   * each sees, and nothing outside it sees in.
   */
  isUpstream(writer: StepNode, reader: StepNode): boolean {
    this.upstreamSets ??= upstreamSetsOf(this.nodes);
    let level: StepNode | undefined = reader;
    while (level && level.parent !== writer.parent) level = level.parent;
    return (level && this.upstreamSets[level.index]?.has(writer.index)) ?? false;
  }

  /** The steps that lead to `node` at its own level and within one round, so with no loop-back on the way. */
  earlierThan(node: StepNode): StepSet {
    this.earlierSets ??= earlierSetsOf(this.ranked);
    return this.earlierSets[node.index] ?? new StepSet(0);
  }
}

export function pairwise<Item>(ones: Item[], others: Item[], alike: (one: Item, other: Item) => boolean): boolean {
  return ones.length === others.length && ones.every((one, at) => alike(one, others[at] as Item));
}
