import { isCheckFunction, isValueCheck, nodesOf, type Tree, treeOf } from '@signalbox/conditions';
import { pathOf } from '@signalbox/engine';
import { conditionsOf, withoutItems } from '@signalbox/graph';
import { FAILING } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import { whereTerm } from '../values/cases.ts';
import { withoutBlanks } from '../witness/blanks.ts';
import { valuesNamedIn } from '../witness/named-values.ts';
import { plansFor } from '../witness/plans.ts';
import type { Plan } from '../witness/steering.ts';
import { hasFormula } from './essence.ts';
import type { Lead } from './leads.ts';
import type { Pair } from './pair.ts';
import type { Played } from './play-both.ts';

const GUESSES = 12;
const FORMULAS: Tree['type'][] = ['arithmetic', 'comprehension', 'lookup'];

/** Ways to follow a lead, plainest first. A run in which every placeholder has a value is easier to read. */
export function* plansOf(pair: Pair, { side, node, runs }: Lead): Iterable<Plan> {
  const { logic, models, shapes } = pair;
  const aimedAt = (goal: Formula, fillsLists = false): Iterable<Plan> =>
    plansFor(models[side], node, goal, FAILING, fillsLists);
  const fill = (): Formula => models.reduce((left, model) => withoutBlanks(model, left, model.visits.keys()), runs);
  const filled = logic.budget.within(logic.budget.shareFor(1, 100), fill) ?? runs;
  if (filled !== runs) yield* aimedAt(filled);
  yield* aimedAt(runs);
  if (shapes.some(({ nodes }) => nodes.some(({ body }) => body))) yield* aimedAt(runs, true);
  if (!models.some(worksOutValues)) return;
  // The model can't see through a formula. The values that the flow names are those that are likely to matter to it.
  const [numbers = [], texts = []] = valuesNamedIn(shapes).map((values) => [...new Set(values)]);
  const withLists = whereInputsAreLists(models[side], filled);
  for (let guess = 0; guess < Math.min(GUESSES, Math.max(numbers.length, texts.length)); guess++) {
    const [plan] = aimedAt(guess % 2 === 1 ? withLists : filled, guess % 2 === 1);
    if (!plan) return;
    const values = [numbers, texts].flatMap((some) => some[guess % some.length] ?? []);
    plan.first.favourites = () => [...values, values.slice(0, 1)];
    yield plan;
  }
}

function worksOutValues({ flow, calls }: Model): boolean {
  const isFormula = (tree: Tree): boolean =>
    tree.type === 'call' ? !isCheckFunction(tree.name) : FORMULAS.includes(tree.type);
  const trees = [...flow.steps, ...(flow.connections ?? [])]
    .flatMap(conditionsOf)
    .flatMap(({ condition }) => (condition && isValueCheck(condition) && treeOf(condition)) || []);
  return calls !== undefined || flow.steps.some(hasFormula) || trees.flatMap((tree) => nodesOf(tree)).some(isFormula);
}

/** Narrows the runs to those in which each input that may be a list is one. */
function whereInputsAreLists({ logic, search, input }: Model, runs: Formula): Formula {
  const members = input.flatMap(({ term }) => (term.is === 'unknown' ? [...term.subject.members.values()] : []));
  return members.reduce((narrowed, cases) => {
    const isList = whereTerm(logic, cases, (term) => term.is === 'unknown' && term.subject.kind === 'list');
    return search.isPossible(logic.and(narrowed, isList)) ? logic.and(narrowed, isList) : narrowed;
  }, runs);
}

/** Whether each version ran just the steps that its model says, and so another plan would show nothing new. */
export function followsPlan({ models }: Pair, { first }: Plan, { runs }: Played): boolean {
  return models.every(({ visits }, side) => {
    const ran = new Set(pathOf(runs[side] ?? []).ran.map(withoutItems));
    return [...visits.values()].every(({ step, reach }) => first.holds(reach) === ran.has(step.id));
  });
}
