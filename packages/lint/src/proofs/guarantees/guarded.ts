import { treeOf, type ValueCheck } from '@signalbox/conditions';
import { repeatLimitOf, type StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { Visit } from '../model/visit.ts';
import { truthsOf } from '../values/evaluate.ts';
import { type Guard, leadsTo, passes } from './guards.ts';
import type { Circuit } from './rounds.ts';
import type { Earlier, Runs } from './runs.ts';
import { gatheringBefore, mayArriveUnguarded, soleWayTo } from './ways-in.ts';

/** A guard as it shows among the steps beside one of those that hold the guarded step. */
interface Permit extends Guard {
  when: Formula;
}

/** Holds at every execution of the step that has no guard upstream since it last ran, and doesn't meet `requires`. */
export function mayRunUnguarded(
  runs: Runs,
  node: StepNode,
  guards: Guard[],
  requires: ValueCheck | undefined,
): Formula {
  const { logic } = runs;
  const excused = logic.or(guardedAt(runs, node, guards), meets(runs.visitOf(node), requires));
  const arrives = runs.doubtAt(node) ? mayArriveUnguarded(runs, node, guards) : ALWAYS;
  return logic.or(logic.without(logic.and(runs.executing(node), arrives), excused), mayBeDelegatedTo(runs, node));
}

/** Holds at every execution of the step but its first. */
export function mayRunAgain(runs: Runs, node: StepNode): Formula {
  const { logic } = runs;
  const again = logic.and(runs.executing(node), mayHaveRun(runs, node));
  return logic.or(again, mayBeDelegatedTo(runs, node));
}

function mayHaveRun(runs: Runs, node: StepNode): Formula {
  const { tree, logic } = runs;
  const isRepeatable = (each: StepNode): boolean => runs.partOf(each).model.repeatable.has(each);
  const hasOnePass = ({ incoming: [link, other] }: StepNode): boolean =>
    link?.kind === 'connection' && !other && !link.loopsBack && (repeatLimitOf(link) ?? 2) <= 1;
  const isLimited = (each: StepNode): boolean => hasOnePass(each) && !tree.outward(each).slice(1).some(isRepeatable);
  if (!tree.outward(node).some(isRepeatable) || soleWayTo(runs, node, true).some(isLimited)) return NEVER;
  const source = soleWayTo(runs, node).at(-1) as StepNode;
  if (runs.doubtAt(source)) return gatheringBefore(runs, node) ? NEVER : ALWAYS;
  const ran = runs.reachOf(tree.holderOf(source) === tree.holderOf(node) ? node : source);
  return logic.any(runs.inAnyRound(source, ran).earlier.map(({ when }) => when));
}

function mayBeDelegatedTo(runs: Runs, node: StepNode): Formula {
  return runs.logic.any((runs.partOf(node).rounds.delegators.get(node) ?? []).map((each) => runs.executing(each)));
}

function meets(visit: Visit | undefined, requires: ValueCheck | undefined): Formula {
  const tree = requires && treeOf(requires);
  return visit && tree ? truthsOf(tree, new Visit(visit.model, visit.node, visit.entrance)).yes : NEVER;
}

function guardedAt(runs: Runs, node: StepNode, guards: Guard[]): Formula {
  const way = soleWayTo(runs, node);
  const isOnTheWay = ({ node: guard, link }: Guard): boolean => {
    const next = way[way.indexOf(guard) - 1];
    return next !== undefined && runs.tree.holderOf(next) !== guard && (!link || link.to === next);
  };
  const onTheWay = guards.filter(isOnTheWay).map((guard) => passes(runs, guard));
  const source = way.at(-1) as StepNode;
  return runs.logic.any([...onTheWay, runs.doubtAt(source) ? NEVER : guardedInOrder(runs, source, guards)]);
}

/** For a step whose rounds come one after another. */
function guardedInOrder(runs: Runs, node: StepNode, guards: Guard[]): Formula {
  const { logic } = runs;
  const { earlier } = runs.inAnyRound(node, runs.reachOf(node));
  const hasRun = (rounds: Earlier[]): Formula => logic.any(rounds.map(({ when }) => when));
  const inner: Earlier[] = [];
  const ways: Formula[] = [];
  for (const level of runs.tree.outward(node)) {
    const permits = guards.flatMap((guard) => permitBeside(runs, guard, level) ?? []);
    const own = earlier.filter((each) => each.level === level);
    for (const permit of permits.filter((each) => leadsTo(runs, each, level))) {
      const since = own.filter(({ circuit }) => !circuit.members.has(permit.node));
      ways.push(logic.without(permit.when, hasRun([...inner, ...since])));
    }
    for (const round of own) {
      ways.push(logic.without(guardedByLastRound(runs, level, round.circuit, permits), hasRun(inner)));
      inner.push(round);
    }
  }
  return logic.any(ways);
}

/** The later rounds of a loop that can't go round without passing a guard after the step. */
function guardedByLastRound(
  runs: Runs,
  level: StepNode,
  { head, tails, repeats }: Circuit,
  permits: Permit[],
): Formula {
  const { logic } = runs;
  const { taken } = runs.partOf(level).model;
  const later = permits.filter(({ node }) => node === level || leadsTo(runs, { node: level }, node));
  const lacking = tails.map((tail) => {
    const isBefore = (permit: Permit): boolean =>
      permit.link === tail || (!permit.link && permit.node === tail.from) || leadsTo(runs, permit, tail.from);
    // Going back with no condition leaves behind all that has happened since.
    const passed = tail.kind === 'goBack' ? [] : later.filter(isBefore).map(({ when }) => when);
    return logic.without(taken.get(tail) ?? NEVER, logic.any(passed));
  });
  return logic.without(repeats, runs.before(head, logic.any(lacking)));
}

/** A guard inside a For each or a called flow counts as that step does. */
function permitBeside(runs: Runs, guard: Guard, level: StepNode): Permit | undefined {
  const { tree, logic } = runs;
  const node = tree.outward(guard.node).find((each) => tree.holderOf(each) === tree.holderOf(level));
  if (!node || runs.doubtAt(guard.node)) return undefined;
  if (node === guard.node) return { ...guard, when: passes(runs, guard) };
  if (node === level) return undefined;
  const entered = node.body ? runs.reachOf(node) : (runs.entered.get(node) ?? NEVER);
  return { node, when: logic.and(entered, runs.surely(guard.node, passes(runs, guard), node)) };
}
