import { definitionOf, type FlowShape, flowCalledBy, type StepNode, stopsOnFailure } from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { downstreamOf, movesWork } from '../model/loops.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import type { CallTree } from './call-tree.ts';
import { type Circuit, type Doubt, Rounds } from './rounds.ts';

/** One flow of a call tree, as it is modelled. */
export interface Part {
  model: Model;
  rounds: Rounds;
}

/** The runs in which something has happened in an earlier round of a loop round `level`. */
export interface Earlier {
  level: StepNode;
  circuit: Circuit;
  when: Formula;
}

/**
 * Tells of whole runs, where a model tells of one execution. A truth of the atoms stands for a run by the last round
 * of each loop and one item of each For each. Of the other rounds and items only what is possible is known, so what
 * happens in a run has two bounds: it does wherever `surely` holds, and only where `ever` does.
 */
export class Runs {
  readonly tree: CallTree;
  readonly logic: Logic;
  /** For each step whose called flow is followed, the runs of its own flow in which that starts. */
  readonly entered = new Map<StepNode, Formula>();
  private readonly parts = new Map<StepNode, Part>();
  private readonly behindTalkers = new WeakMap<Model, Set<StepNode>>();
  private readonly abandonments = new WeakMap<Model, Formula>();

  constructor(tree: CallTree, logic: Logic) {
    this.tree = tree;
    this.logic = logic;
  }

  add(model: Model, tangled: Set<StepNode>): void {
    const part = { model, rounds: new Rounds(model, tangled) };
    for (const node of model.shape.nodes) this.parts.set(node, part);
  }

  get root(): Model {
    return this.partOf(this.tree.root.nodes[0] as StepNode).model;
  }

  partOf(node: StepNode): Part {
    return this.parts.get(node) as Part;
  }

  /** The flow that the step calls, if it is followed. */
  calledBy(caller: StepNode): Part | undefined {
    const [first] = this.tree.called.get(caller)?.nodes ?? [];
    return this.entered.has(caller) && this.visitOf(caller) ? this.parts.get(first as StepNode) : undefined;
  }

  /** The steps of a flow and of all the flows that are followed from it. */
  nodesIn({ ranked }: FlowShape = this.tree.root): StepNode[] {
    return ranked.flatMap((node) => {
      const called = this.calledBy(node);
      return called ? [node, ...this.nodesIn(called.model.shape)] : [node];
    });
  }

  /** False in a called flow that no run starts, or that is not followed. */
  isModelled(node: StepNode): boolean {
    const callers = this.tree
      .outward(node)
      .slice(1)
      .filter(({ body }) => !body);
    return callers.every((caller) => this.calledBy(caller));
  }

  visitOf(node: StepNode): Visit | undefined {
    return this.parts.get(node)?.model.visits.get(node);
  }

  /** It may run, and nothing is known of what it does then. */
  isUnseen(node: StepNode): boolean {
    if (this.partOf(node).model.lost.has(node)) return true;
    return Boolean(flowCalledBy(node.step) && this.visitOf(node) && !this.calledBy(node));
  }

  doubtAt(node: StepNode): Doubt | undefined {
    return this.tree.outward(node).flatMap((level) => this.parts.get(level)?.rounds.doubts.get(level) ?? [])[0];
  }

  /** The runs of its own flow in which work gets to the step. */
  reachOf(node: StepNode): Formula {
    return this.visitOf(node)?.reach ?? (this.partOf(node).model.lost.has(node) ? ALWAYS : NEVER);
  }

  /** The same, and the runs in which its flow is called. */
  executing(node: StepNode): Formula {
    const entries = this.tree
      .outward(node)
      .map((level) => (level === node ? ALWAYS : (this.entered.get(level) ?? ALWAYS)));
    return this.logic.and(this.reachOf(node), ...entries);
  }

  /** What `formula` says of all that is settled before the step. */
  before({ rank }: StepNode, formula: Formula): Formula {
    return this.logic.loosened(formula, ({ owner }) => owner !== undefined && owner.rank >= rank);
  }

  /** Holds in every run that has an execution of the step, as a delegate too. */
  everRuns(node: StepNode): Formula {
    const delegators = this.partOf(node).rounds.delegators.get(node) ?? [];
    return this.logic.any([node, ...delegators].map((each) => this.ever(each, this.reachOf(each))));
  }

  /** Holds in every run in which `when` holds at the step in some round and item. With `inside`, in that called flow. */
  ever(node: StepNode, when: Formula, inside?: StepNode): Formula {
    return this.inAnyRound(node, when, inside).ever;
  }

  inAnyRound(node: StepNode, when: Formula, inside?: StepNode): { ever: Formula; earlier: Earlier[] } {
    const { logic } = this;
    const earlier: Earlier[] = [];
    let ever = when;
    for (const level of this.tree.outward(node)) {
      if (level === inside || ever === NEVER) break;
      if (level !== node)
        ever = level.body ? this.before(level, ever) : logic.and(ever, this.entered.get(level) ?? NEVER);
      const { rounds } = this.partOf(level);
      if (rounds.doubts.has(level)) ever = rounds.firstHead ? this.before(rounds.firstHead, ever) : ever;
      else {
        for (const circuit of rounds.around(level)) {
          const then = logic.and(circuit.repeats, this.before(circuit.head, logic.and(ever, circuit.goesRound)));
          earlier.push({ level, circuit, when: then });
          ever = logic.or(ever, then);
        }
      }
    }
    return { ever, earlier };
  }

  /** Holds only in runs that have started the step, if they have ended. The cap stops only a step that has run before. */
  surelyRuns(node: StepNode): Formula {
    if (!this.partOf(node).rounds.doubts.has(node))
      return this.surely(node, this.visitOf(node)?.entrance.state.reach ?? NEVER);
    const { model, rounds } = this.partOf(node);
    const mayStop = model.flow.steps.some((step) => stopsOnFailure(step, model.flow));
    const leadsHere = new Set([node]);
    const ways: Formula[] = [];
    for (const each of leadsHere) {
      if (each === this.tree.root.starts[0]) return ALWAYS;
      const links = each.incoming.filter((link) => movesWork(link) && !link.loopsBack);
      if (links.length > 1 && (mayStop || this.isBehindTalker(each))) continue;
      for (const link of links) {
        if (!rounds.doubts.has(link.from)) ways.push(this.surely(link.from, model.taken.get(link) ?? NEVER));
        else if (this.visitOf(link.from)?.sent.get(link)?.when === ALWAYS) leadsHere.add(link.from);
      }
    }
    return this.logic.any(ways);
  }

  /** Holds only in runs in which `when` holds at the step in some round and item. */
  surely(node: StepNode, when: Formula, inside?: StepNode): Formula {
    const { logic } = this;
    let sure = when;
    for (const level of this.tree.outward(node)) {
      if (level === inside || sure === NEVER) break;
      const { model, rounds } = this.partOf(level);
      if (rounds.doubts.has(level)) return NEVER;
      if (level !== node && !level.body) sure = logic.and(sure, this.entered.get(level) ?? NEVER);
      if (this.isBehindTalker(level)) sure = logic.without(sure, this.abandonedIn(model));
      for (const { head, repeats, goesRound } of rounds.around(level)) {
        const mayLack = this.before(head, logic.without(goesRound, sure));
        sure = logic.or(sure, logic.without(logic.and(repeats, this.before(head, goesRound)), mayLack));
      }
    }
    return sure;
  }

  /** The runs of its own flow in which the step is reached and takes no way out. */
  staysAt(node: StepNode): Formula {
    const left = [...(this.visitOf(node)?.sent.values() ?? [])].map(({ when }) => when);
    return this.logic.without(this.reachOf(node), this.logic.any(left));
  }

  /** Holds in every run of the model's flow in which a step ends it, whatever waits for the user. */
  everEnded({ shape }: Model): Formula {
    const ends = shape.top.filter(
      ({ step }) => definitionOf(step).leaves === 'nothing' || definitionOf(step).handsOver,
    );
    return this.logic.any(ends.map((node) => this.ever(node, this.reachOf(node), this.tree.holderOf(node))));
  }

  /** Whether it can wait for the user. */
  talks(node: StepNode): boolean {
    const called = this.calledBy(node)?.model.shape.nodes ?? node.body?.nodes ?? [];
    return definitionOf(node.step).talks === true || this.isUnseen(node) || called.some((inner) => this.talks(inner));
  }

  private isBehindTalker(node: StepNode): boolean {
    const { model } = this.partOf(node);
    const behind =
      this.behindTalkers.get(model) ??
      downstreamOf(
        model.shape.nodes.flatMap((each) =>
          this.talks(each) ? each.outgoing.filter(movesWork).map(({ to }) => to) : [],
        ),
      );
    this.behindTalkers.set(model, behind);
    return behind.has(node);
  }

  /** An End can close a flow while a step waits for the user. A meeting after that step then never starts. */
  private abandonedIn(model: Model): Formula {
    const { logic, shape } = model;
    const waitsAt = (node: StepNode): Formula =>
      this.ever(node, definitionOf(node.step).talks ? this.staysAt(node) : this.reachOf(node), this.callerOf(model));
    const abandoned =
      this.abandonments.get(model) ??
      logic.and(this.everEnded(model), logic.any(shape.nodes.filter((node) => this.talks(node)).map(waitsAt)));
    this.abandonments.set(model, abandoned);
    return abandoned;
  }

  private callerOf({ shape }: Model): StepNode | undefined {
    return this.tree.holderOf(shape.top[0] as StepNode);
  }
}
