import { DEFAULT_SETTINGS, type Link, RUN_LIMITS, repeatLimitOf, type StepNode, withBodies } from '@signalbox/graph';
import { type Formula, NEVER } from '../logic/formulas.ts';
import { downstreamOf } from '../model/loops.ts';
import type { Model } from '../model/model.ts';
import { takesAny } from '../model/tangles.ts';

/** A loop whose rounds come one after another. */
export interface Circuit {
  head: StepNode;
  tails: Link[];
  /** All the steps that may run in a round which is not the last. */
  members: Set<StepNode>;
  /** The runs in which this round is not the first, and those in which another follows. */
  repeats: Formula;
  goesRound: Formula;
}

/** Why a model doesn't tell just when a step runs. It still allows every execution. */
export interface Doubt {
  at: StepNode;
  cause: 'budget' | 'loop' | 'delegation';
}

/** How often, and in what order, the steps of one flow can run. */
export class Rounds {
  /** Innermost first. */
  readonly circuits: Circuit[];
  /** For each sub-agent that can be given a sub-task, those whose work may lead to that. */
  readonly delegators = new Map<StepNode, StepNode[]>();
  readonly doubts = new Map<StepNode, Doubt>();
  /** The earliest head of any loop. */
  readonly firstHead: StepNode | undefined;
  private readonly model: Model;

  constructor(model: Model, tangled: Set<StepNode>) {
    this.model = model;
    const { shape, loops, lost, visits } = model;
    for (const node of shape.ranked) for (const helper of helpersOf(node)) this.addDelegator(helper, node);
    const unordered = [...loops.values()].flatMap(({ head, tails, body }) =>
      body && tails.every(({ from }) => from.rank >= head.rank) ? [] : [head],
    );
    this.doubt(lost, 'budget');
    this.doubt([...unordered, ...shape.ranked.filter((node) => tangled.has(node))], 'loop');
    this.doubt(this.delegators.keys(), 'delegation');
    [this.firstHead] = loops.keys();
    this.circuits = [...loops.values()].reverse().flatMap(({ head, tails }) => {
      if (this.doubts.has(head)) return [];
      const repeats = visits.get(head)?.entrance.repeats ?? NEVER;
      return { head, tails, members: membersOf(model, head), repeats, goesRound: takesAny(model, tails) };
    });
  }

  around(node: StepNode): Circuit[] {
    return this.circuits.filter(({ members }) => members.has(node));
  }

  /** False where the repeat limits end every loop before the cap can. */
  mayReachCap(): boolean {
    const { flow, shape, loops } = this.model;
    if (this.circuits.length < loops.size || this.delegators.size > 0) return true;
    const times = new Map(shape.nodes.map((node) => [node, Number(node.onLoop || isHandedTo(node))]));
    for (const { tails, members } of this.circuits) {
      const rounds = tails.reduce((sum, tail) => sum + (repeatLimitOf(tail) ?? Number.POSITIVE_INFINITY), 1);
      for (const node of members) times.set(node, (times.get(node) || 1) * rounds);
    }
    return [...times.values()].reduce((sum, each) => sum + each, 0) > capOf(flow);
  }

  private addDelegator(helper: StepNode, node: StepNode): void {
    if (!this.delegators.get(helper)?.push(node)) this.delegators.set(helper, [node]);
  }

  private doubt(nodes: Iterable<StepNode>, cause: Doubt['cause']): void {
    for (const at of nodes) {
      if (this.doubts.has(at)) continue;
      for (const node of withBodies(downstreamOf([at])))
        if (!this.doubts.has(node)) this.doubts.set(node, { at, cause });
    }
  }
}

export function capOf({ settings }: Model['flow']): number {
  return Math.min(settings?.maxLoopSteps ?? DEFAULT_SETTINGS.maxLoopSteps, RUN_LIMITS.loopCap);
}

function isHandedTo({ incoming }: StepNode): boolean {
  return incoming.some(({ kind }) => kind === 'transfer');
}

function helpersOf({ outgoing }: StepNode): Set<StepNode> {
  const helpers = new Set(outgoing.flatMap(({ kind, to }) => (kind === 'delegate' ? [to] : [])));
  for (const helper of helpers) {
    for (const { kind, to } of helper.outgoing) if (kind === 'delegate' || kind === 'transfer') helpers.add(to);
  }
  return helpers;
}

/** A loop's body leaves out a step that goes back with no condition, as the next round doesn't see what that wrote. */
export function membersOf({ loops }: Model, head: StepNode): Set<StepNode> {
  const members = new Set([head]);
  for (const member of members) {
    const { body = [], tails = [] } = loops.get(member) ?? {};
    for (const node of [...body, ...tails.map(({ from }) => from)]) members.add(node);
  }
  return members;
}
