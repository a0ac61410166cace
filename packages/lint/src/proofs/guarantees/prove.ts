import { treeOf } from '@signalbox/conditions';
import { CannotRunError, type CompiledFlow, compileFlow, type FindFlow } from '@signalbox/engine';
import { checksOf, claimOf, type Flow, type Guarantee, referencesOf, type StepNode, startsOf } from '@signalbox/graph';
import { ALWAYS, type Formula } from '../logic/formulas.ts';
import { CallTree } from './call-tree.ts';
import { whatIsReal } from './constraints.ts';
import { givenIn, mayBreak, nodeAt, subjectsOf } from './goals.ts';
import { lostTrack, type Unproved, unseenCallerIn } from './lost-track.ts';
import { runsOf } from './modelling.ts';
import type { Finding, GuaranteeProof } from './proof.ts';
import type { Runs } from './runs.ts';
import { WitnessSearch } from './witnesses.ts';

/** Units of work for all of a flow's guarantees, shared among its starts. */
const BUDGET = { base: 1_500_000, perStep: 400 };
/** The engine events that may be played for one guarantee, and for how many such searches there is room. */
const EVENTS = { base: 10_000, perStep: 30, searches: 12 };
/** Steps times starts. Past it, nothing is proved. */
const STEPS_MODELLED = 40_000;

/** What one start shows outweighs what those before it in this list do. */
const WEIGHT: GuaranteeProof['status'][] = ['empty', 'proved', 'unproved', 'broken'];

/** One proof for each of the flow's guarantees, in order. It goes into the called flows that `findFlow` finds. */
export function proveGuarantees(flow: Flow, findFlow?: FindFlow): GuaranteeProof[] {
  const { guarantees = [] } = flow;
  if (guarantees.length === 0) return [];
  const prover = new Prover(flow, findFlow);
  return guarantees.map((guarantee, done) => ({
    id: guarantee.id,
    ...prover.prove(guarantee, guarantees.length - done),
  }));
}

/** Proves the guarantees of one flow. Only those that the flow holds can be asked about, as it follows what they read. */
export class Prover {
  private readonly flow: Flow;
  private readonly findFlow: FindFlow | undefined;
  private readonly starts: { sound: Runs; hopeful: Runs }[];
  private readonly isComplete: boolean;
  private readonly real = new Map<Runs, Formula>();
  private readonly eventsForOne: number;
  private eventsLeft: number;
  private compiled: CompiledFlow | undefined;

  constructor(flow: Flow, findFlow: FindFlow | undefined) {
    this.flow = flow;
    this.findFlow = findFlow;
    const all = startsOf(flow);
    const trees: CallTree[] = [];
    let steps = 0;
    for (const start of all) {
      if (steps > STEPS_MODELLED) break;
      const tree = new CallTree(flow, start, findFlow);
      trees.push(tree);
      steps += tree.shapes.reduce((sum, { nodes }) => sum + nodes.length, 0);
    }
    this.eventsForOne = EVENTS.base + (EVENTS.perStep * steps) / (trees.length || 1);
    this.eventsLeft = EVENTS.searches * this.eventsForOne;
    this.isComplete = trees.length === all.length && all.length > 0;
    this.starts = trees.map((tree) =>
      runsOf(tree, (BUDGET.base + (BUDGET.perStep * steps) / trees.length) / trees.length),
    );
  }

  /** `left` is how many are still to be asked about, this one too. */
  prove(guarantee: Guarantee, left: number): Finding {
    const fault = this.faultIn(guarantee);
    if (fault) return fault;
    const reason = this.starts.length > 0 ? 'The flow has too many triggers to follow.' : 'The flow has no steps.';
    let finding: Finding = this.isComplete ? { status: 'empty' } : { status: 'unproved', reason };
    for (const { sound, hopeful } of this.starts) {
      const status = this.statusIn(sound, guarantee, left);
      const next: Finding =
        status === 'proved' || status === 'empty' ? { status } : this.refute(sound, hopeful, guarantee, left, !status);
      if (WEIGHT.indexOf(next.status) > WEIGHT.indexOf(finding.status)) finding = next;
      if (finding.status === 'broken') break;
    }
    return finding;
  }

  /** Quicker than `prove`, as it plays no run. */
  isProved(guarantee: Guarantee, left: number): boolean {
    const statuses = this.starts.map(({ sound }) => this.statusIn(sound, guarantee, left));
    return this.isComplete && statuses.includes('proved') && statuses.every((it) => it === 'proved' || it === 'empty');
  }

  /** The static rules report each of these, but for an id that a called flow lacks. */
  private faultIn(guarantee: Guarantee): Unproved | undefined {
    if (checksOf(guarantee).some(({ check }) => !treeOf(check)))
      return { status: 'unproved', reason: "Its condition can't be read." };
    for (const { sound } of this.starts) {
      for (const { id, place } of referencesOf(guarantee)) {
        const { shape, id: own, unfollowed } = sound.tree.locate(id);
        const isConnection = place[0] === 'after' && shape.flow.connections?.some((each) => each.id === own);
        if (unfollowed || isConnection || shape.node(own)) continue;
        if (shape === sound.tree.root) return { status: 'unproved', reason: `There is no "${id}" in the flow.` };
        const reason = `This guarantee names "${id}", and the flow "${shape.flow.name}" has no "${own}".`;
        return { status: 'unproved', reason, missing: id };
      }
    }
    return undefined;
  }

  /** `open`: the model allows a run that breaks it. Nothing, if the budget ran out. */
  private statusIn(runs: Runs, guarantee: Guarantee, left: number): 'proved' | 'empty' | 'open' | undefined {
    const { logic, search } = runs.root;
    const claim = claimOf(guarantee);
    return logic.budget.within(logic.budget.shareFor(1, left), () => {
      const given = givenIn(runs, guarantee.given);
      if (!search.isPossible(given)) return 'empty';
      if (unseenCallerIn(runs, claim)) return 'open';
      const goal = logic.and(given, mayBreak(runs, claim));
      return search.isPossible(goal) && search.isPossible(logic.and(goal, this.realIn(runs))) ? 'open' : 'proved';
    });
  }

  private refute(sound: Runs, runs: Runs, guarantee: Guarantee, left: number, isTooHard: boolean): Finding {
    const { logic, search } = runs.root;
    const claim = claimOf(guarantee);
    try {
      this.compiled ??= compileFlow(this.flow, this.findFlow);
    } catch (error) {
      if (error instanceof CannotRunError) return { status: 'unproved', reason: error.message };
      throw error;
    }
    const named = claim.kind === 'always' ? [] : subjectsOf(claim).map((id) => nodeAt(runs.tree, id));
    const steps = named.filter((node): node is StepNode => node !== undefined && runs.isModelled(node));
    // Half is always kept back, and most witnesses take one trial.
    const events = Math.min(this.eventsForOne, this.eventsLeft / 2);
    const witnesses = new WitnessSearch(runs, this.compiled, guarantee, steps, events);
    logic.budget.within(logic.budget.shareFor(1, left), () => {
      const given = givenIn(runs, guarantee.given);
      const goal = logic.and(given, mayBreak(runs, claim), this.realIn(runs));
      // Where rounds mix, this view may rule out a run that there is.
      witnesses.look(search.isPossible(goal) ? goal : given);
    });
    this.eventsLeft -= events - witnesses.eventsLeft;
    if (witnesses.found) return { status: 'broken', ...witnesses.found };
    return lostTrack(sound, claim, isTooHard, witnesses.strayedAt);
  }

  private realIn(runs: Runs): Formula {
    const { budget } = runs.logic;
    const real = this.real.get(runs) ?? budget.within(budget.shareFor(1, 60), () => whatIsReal(runs)) ?? ALWAYS;
    this.real.set(runs, real);
    return real;
  }
}
