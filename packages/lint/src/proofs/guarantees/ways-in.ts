import type { Link, StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { movesWork } from '../model/loops.ts';
import { type Guard, leadsTo, passes } from './guards.ts';
import { membersOf } from './rounds.ts';
import type { Runs } from './runs.ts';

// Where rounds of a loop mix, what is known of an execution is the way by which work came to it.

/**
 * The step, and those before it for as long as each has one way in and its rounds are in doubt. Each execution of one
 * comes from an execution of its own of the next, however rounds mix.
 */
export function soleWayTo(runs: Runs, node: StepNode, pastDoubt = false): StepNode[] {
  const way = [node];
  for (const each of way) {
    if (!pastDoubt && !runs.doubtAt(each)) break;
    const [link, other] = each.incoming.filter(movesWork);
    const isStart = each.parent ? each.place === 0 : runs.partOf(each).model.shape.starts.includes(each);
    const before = isStart ? !link && runs.tree.holderOf(each) : !other && !link?.loopsBack && link?.from;
    if (before && runs.visitOf(before) && runs.visitOf(each)) way.push(before);
  }
  return way;
}

/**
 * A meeting after a flow's only loop waits for all of its rounds, and so runs once. Gives the one that the step's sole
 * way in starts from. Several loops can wait for each other, and then a meeting may be let go early.
 */
export function gatheringBefore(runs: Runs, node: StepNode): StepNode | undefined {
  const meeting = soleWayTo(runs, node).at(-1) as StepNode;
  const { model, rounds } = runs.partOf(meeting);
  const [head, another] = model.loops.keys();
  if (!head || another || rounds.delegators.size > 0 || meeting.onLoop || membersOf(model, head).has(meeting))
    return undefined;
  const holders = runs.tree.outward(meeting).slice(1);
  const isCalledOnce = holders.every((holder) => !runs.partOf(holder).model.repeatable.has(holder));
  return isCalledOnce && meeting.incoming.length > 1 ? meeting : undefined;
}

/**
 * Holds at every execution to which work has come by a way with no guard on it. A meeting waits for all that one guard
 * sends its way, so only a loop between the two can use a guard twice.
 */
export function mayArriveUnguarded(runs: Runs, node: StepNode, guards: Guard[]): Formula {
  const { logic } = runs;
  const { model } = runs.partOf(node);
  const meeting = gatheringBefore(runs, node);
  const isGuard = (link: Link): boolean => guards.some((guard) => guard.link === link);
  const leavesUnguarded = (link: Link): Formula => {
    const counts = guards.some((guard) => guard.node === link.from && !guard.link);
    const taken = isGuard(link) ? NEVER : (model.taken.get(link) ?? NEVER);
    return counts ? logic.without(taken, passes(runs, { node: link.from })) : taken;
  };
  const earlier = model.shape.earlierThan(node);
  const unguarded = new Map<StepNode, Formula>();
  for (const each of model.shape.ranked.filter((other) => other === node || earlier.has(other.index))) {
    const visit = model.visits.get(each);
    const isFirst = each.parent ? each.place === 0 : model.shape.starts.includes(each);
    if (!visit || isFirst) {
      unguarded.set(each, ALWAYS);
      continue;
    }
    const { body, tails = [] } = model.loops.get(each) ?? {};
    const mayLack = (tail: Link): boolean =>
      each === node && tail.kind !== 'goBack' ? model.search.isPossible(leavesUnguarded(tail)) : !isGuard(tail);
    const isRepeatOpen = meeting && body ? false : tails.some(mayLack);
    const ways = each.incoming
      .filter((link) => movesWork(link) && !link.loopsBack)
      .map((link) => logic.and(leavesUnguarded(link), unguarded.get(link.from) ?? ALWAYS));
    const { repeats } = visit.entrance;
    const byFirstRound = meeting ? logic.any(ways) : logic.without(logic.any(ways), repeats);
    unguarded.set(each, logic.or(byFirstRound, isRepeatOpen ? repeats : NEVER));
  }
  const waitedFor = guards.filter(
    (guard) =>
      meeting &&
      guard.node.parent === meeting.parent &&
      runs.partOf(guard.node) === runs.partOf(meeting) &&
      !runs.doubtAt(guard.node) &&
      leadsTo(runs, guard, meeting),
  );
  return logic.without(unguarded.get(node) ?? ALWAYS, logic.any(waitedFor.map((guard) => passes(runs, guard))));
}
