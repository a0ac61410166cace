import { type Link, repeatLimitOf, type StepNode } from '@signalbox/graph';
import { FAILING, ODD, type Oddness, PLAIN } from '../logic/atoms.ts';
import { type Formula, NEVER } from '../logic/formulas.ts';
import type { Loop } from '../model/loops.ts';
import type { Model } from '../model/model.ts';
import { exitsOf, goesRound, takesAny } from '../model/tangles.ts';
import { Solution } from './solution.ts';
import type { Plan } from './steering.ts';

const LOOP_BACKS_TRIED = 4;
/** How often a run is sent round to use up a repeat limit. */
const ROUNDS_TRIED = 25;

/** Ways to bring about `goal` at `node`, plainest first: in the first round, in the second, or once a limit is used up. */
export function* plansFor(
  model: Model,
  node: StepNode,
  goal: Formula,
  allowed: Oddness,
  fillsLists?: boolean,
): Iterable<Plan> {
  const { logic } = model;
  const leave = (link: Link): Solution | undefined => wayOut(model, model.loops.get(link.to));
  const solutions = ([PLAIN, ODD, FAILING] as const).filter((oddness) => oddness <= allowed);
  for (const oddness of solutions) {
    const aim = solve(model, goal, oddness, fillsLists);
    if (!aim) continue;
    yield { first: aim, after: leave, rounds: 1 };
    for (const tail of loopBacksBefore(model, node)) {
      const round = model.taken.get(tail) ?? NEVER;
      const leadsOn = logic.loosened(goal, ({ owner }) => owner !== undefined && owner.rank >= tail.to.rank);
      const first = solve(model, logic.and(round, leadsOn), PLAIN) ?? solve(model, round, allowed);
      if (!first) continue;
      yield { first, after: (link, count) => (count === 1 ? aim : leave(link)), rounds: 2 };
      const limit = limitOf(model.loops.get(tail.to));
      if (limit > ROUNDS_TRIED) continue;
      yield { first, after: (link, count) => (count <= limit ? first : leave(link)), rounds: limit + 1 };
      yield {
        first,
        after: (link, count) => (count < limit ? first : count === limit ? aim : leave(link)),
        rounds: limit + 1,
      };
    }
  }
}

function solve(
  { logic, search }: Model,
  formula: Formula,
  allowed: Oddness,
  fillsLists?: boolean,
): Solution | undefined {
  const assignment = search.find(formula, allowed);
  return assignment === null ? undefined : new Solution(logic, assignment, fillsLists);
}

function wayOut(model: Model, loop: Loop | undefined): Solution | undefined {
  const reach = loop && model.visits.get(loop.head)?.reach;
  if (!loop || reach === undefined) return undefined;
  const ends = model.logic.without(reach, goesRound(model, loop));
  return solve(model, model.logic.and(ends, takesAny(model, exitsOf(loop))), PLAIN) ?? solve(model, ends, PLAIN);
}

/** Nearest first. */
function loopBacksBefore({ loops }: Model, node: StepNode): Link[] {
  const before = [...loops.values()].filter(({ head }) => head.rank <= node.rank).reverse();
  return before.flatMap(({ tails }) => tails.filter(({ kind }) => kind !== 'goBack')).slice(0, LOOP_BACKS_TRIED);
}

/** The lowest repeat limit in the loop. */
function limitOf(loop: Loop | undefined): number {
  const links = [...(loop?.body ?? [])].flatMap((node) => node.outgoing).concat(loop?.tails ?? []);
  return links.reduce((least, link) => Math.min(least, repeatLimitOf(link) || least), Number.POSITIVE_INFINITY);
}
