import { type Link, repeatLimitOf, type StepNode } from '@signalbox/graph';
import { type Oddness, PLAIN } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { valuesNamedIn } from '../witness/named-values.ts';
import { Solution } from '../witness/solution.ts';
import type { Plan } from '../witness/steering.ts';
import { type Circuit, capOf } from './rounds.ts';
import type { Runs } from './runs.ts';

const LOOPS_TRIED = 4;
const GUESSES = 30;

/** Ways to steer a run into a goal that may take several rounds of a loop, or several items. */
export class Planner {
  private readonly runs: Runs;
  private readonly goal: Formula;
  private readonly allowed: Oddness;
  private readonly circuits: Circuit[];
  /** The runs of each step that is to be executed on the way. */
  private readonly stops: Formula[];
  private seed = 1;

  constructor(runs: Runs, goal: Formula, steps: StepNode[], allowed: Oddness) {
    this.runs = runs;
    this.goal = goal;
    this.allowed = allowed;
    this.circuits = [...new Set(runs.nodesIn().map((node) => runs.partOf(node)))].flatMap(
      ({ rounds }) => rounds.circuits,
    );
    this.stops = steps.map((node) => runs.executing(node));
  }

  /** Straight to the goal, and then by way of each loop: once round it, up to its limit, and up to the cap. */
  *aimed(): Iterable<Plan> {
    const { runs, goal, allowed } = this;
    const { logic } = runs;
    const aim = this.solve(goal, allowed);
    if (!aim) return;
    yield { first: aim, after: (link) => this.wayOut(link), rounds: 1 };
    const likeliest = this.circuits.toSorted((a, b) => Number(aim.holds(b.repeats)) - Number(aim.holds(a.repeats)));
    for (const { head, tails, repeats, goesRound } of likeliest.slice(0, LOOPS_TRIED)) {
      const round = logic.and(runs.before(head, goal), goesRound, runs.executing(head));
      const last = this.solve(logic.and(goal, repeats), allowed) ?? aim;
      const limits = tails.flatMap((tail) => repeatLimitOf(tail) ?? []);
      const counts = new Set([1, 2, ...limits, capOf(runs.partOf(head).model.flow) + 1]);
      for (const stop of [...this.stops, ALWAYS]) {
        const first = this.solve(logic.without(logic.and(round, stop), repeats), allowed);
        if (!first) continue;
        for (const rounds of counts) {
          const after: Plan['after'] = (link, count) =>
            count < rounds ? first : count === rounds ? last : this.wayOut(link);
          yield { first, after, rounds: rounds + 1 };
        }
      }
    }
  }

  /** The same each time. They get where the model can't lead: through formulas, items that differ, and tangled loops. */
  *guessed(): Iterable<Plan> {
    const { runs, goal } = this;
    const { logic } = runs;
    const nodes = runs.nodesIn();
    const varying = nodes.find((node) => node.body || runs.partOf(node).model.loops.has(node));
    const start = varying ? runs.before(varying, goal) : goal;
    const turns = nodes.flatMap((node) => [
      ...node.outgoing.map((link) => runs.partOf(node).model.taken.get(link) ?? NEVER),
      runs.visitOf(node)?.failure ?? NEVER,
      ...(node.body ? this.itemsOf(node) : []),
    ]);
    const wishes = [...turns.filter((turn) => turn !== NEVER), ...this.stops, ...this.stops];
    const values = valuesNamedIn(runs.tree.shapes);
    const guess = (from: Formula): Solution | undefined => {
      let wanted = from;
      for (let count = this.pick([0, 1, 2, 4]); count > 0; count--) {
        const wish = this.pick(wishes) ?? ALWAYS;
        const both = logic.and(wanted, this.pick([wish, wish, logic.not(wish)]));
        if (runs.root.search.isPossible(both, this.allowed)) wanted = both;
      }
      const solution = this.solve(wanted, this.allowed, this.pick([true, false]));
      if (solution && this.pick([true, true, false])) solution.favourites = () => values.map((some) => this.pick(some));
      return solution;
    };
    const rounds = this.circuits.map(({ goesRound }) => goesRound);
    for (let guesses = 0; guesses < GUESSES; guesses++) {
      const aims = [goal, ALWAYS, ...rounds, ...this.stops];
      const first = guess(logic.and(start, this.pick(aims))) ?? guess(start);
      if (!first) return;
      const others = varying ? [first, guess(goal), guess(this.pick(aims)), guess(this.pick(aims))] : [first];
      const [byRound, byItem] = [4, 3].map((length) => Array.from({ length }, () => this.pick(others)));
      const staysTo = this.pick([3, 6, 20]);
      yield {
        first,
        after: (link, count) => (count > staysTo ? this.wayOut(link) : byRound?.[Math.min(count - 1, 3)]),
        ...(this.pick([true, false]) && { forItem: (index: number) => byItem?.[index % 3] }),
        rounds: staysTo,
      };
    }
  }

  /** What a list must be like for its first item, or a later one, to come to each of the steps. */
  private itemsOf(each: StepNode): Formula[] {
    const { runs } = this;
    const { logic } = runs;
    const later = runs.visitOf(each)?.laterItem ?? NEVER;
    return [...this.stops, ALWAYS].flatMap((stop) =>
      [later, logic.not(later)].map((item) => runs.before(each, logic.and(stop, item))),
    );
  }

  private wayOut({ to }: Link): Solution | undefined {
    const { logic } = this.runs;
    const goesRound = this.circuits.find(({ head }) => head === to)?.goesRound ?? NEVER;
    return this.solve(logic.without(this.runs.executing(to), goesRound), PLAIN);
  }

  private solve(formula: Formula, allowed: Oddness, fillsLists = false): Solution | undefined {
    const { logic, search } = this.runs.root;
    const assignment = search.find(formula, allowed);
    return assignment === null ? undefined : new Solution(logic, assignment, fillsLists);
  }

  /** Park and Miller's generator. */
  private pick<Option>(options: Option[]): Option {
    this.seed = (this.seed * 48271) % (2 ** 31 - 1);
    return options[this.seed % options.length] as Option;
  }
}
