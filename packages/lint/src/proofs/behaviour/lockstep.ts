import { type Condition, isValueCheck, type Path, treeOf } from '@signalbox/conditions';
import { conditionsOf, handsOff, type StepNode, usesModel, valueAt } from '@signalbox/graph';
import { type Formula, NEVER } from '../logic/formulas.ts';
import type { Check, Model } from '../model/model.ts';
import { Visit } from '../model/visit.ts';
import type { Truths } from '../values/cases.ts';
import { truthsOf } from '../values/evaluate.ts';
import { changedQuestion, changedWork, mayGoElsewhere, mayRunOtherwise, type Suspicion, tooHard } from './doubts.ts';
import { conditionOn, isEnd, isSame, placeOf, questionsAt, speakersOf, waysOf, worksAlike } from './essence.ts';
import { areBoth, type Both, mapBoth, type Pair } from './pair.ts';

/** What a proof makes of the calls that a step makes to other flows. */
export type CompareCalls = (nodes: Both<StepNode>) => Suspicion[];

/**
 * The proof for versions that are wired alike, with loops and conversations too. Two runs that have been the same so far
 * are in a state that the old version's model allows. If each step does the same in every such state, they never part.
 * Gives what stands in the way of that.
 */
export function proveInLockstep(pair: Pair, compareCalls: CompareCalls): Suspicion[] {
  const kept = pair.steps.filter(areBoth);
  const rewired = rewiringOf(pair);
  const doubts = kept.flatMap((nodes, done) => {
    const [before, after] = nodes;
    const changes = [...changesAt(pair, nodes), ...compareCalls(nodes)];
    if (rewired.length > 0) return changes;
    const ahead = kept.length - done;
    if (changes.length > 0) return pair.attempt(ahead, ([old]) => mayRun(pair, old, before)) === false ? [] : changes;
    if (isSame(mapBoth(nodes, conditionsAt))) return [];
    const changed = pair.attempt(ahead, ([old]) =>
      old.lost.has(before) ? undefined : changedChecks(pair, nodes).filter(({ when }) => pair.isPossible(when)),
    );
    return changed?.map(({ check }) => mayGoElsewhere(after.step, check.at)) ?? [tooHard(after.step)];
  });
  return [...doubts, ...rewired];
}

function rewiringOf(pair: Pair): Suspicion[] {
  const { compiled, shapes, steps } = pair;
  const [before, after] = mapBoth(shapes, ({ ranked }) => ranked.filter((node) => node.reachable));
  const moved =
    steps.find((nodes) => !isSame(mapBoth(nodes, (node) => node && placeOf(node))))?.findLast(Boolean) ??
    after.find((node, rank) => node.step.id !== before[rank]?.step.id);
  if (moved) return [mayRunOtherwise(moved.step)];
  if (!isSame(mapBoth(compiled, speakersOf)))
    return [{ text: 'Other steps speak to the user, so the conversation may go another way.' }];
  const hasLoop = after.some(({ incoming }) => incoming.some((link) => link.loopsBack));
  return hasLoop && !isSame(mapBoth(compiled, ({ limits }) => limits.maxLoopSteps))
    ? [{ text: 'The loop cap has changed, so a long loop may stop at another point.' }]
    : [];
}

function changesAt(pair: Pair, nodes: Both<StepNode>): Suspicion[] {
  const { step } = nodes[1];
  const differ = (partOf: typeof waysOf): boolean =>
    !isSame(mapBoth(nodes, (node, side) => partOf(pair.compiled[side], node)));
  if (!worksAlike(pair, nodes, true) && (!worksAlike(pair, nodes, false) || wordsCountAt(pair, nodes[0])))
    return [changedWork(step)];
  if (differ(questionsAt)) return [changedQuestion(step)];
  return differ(waysOf) ? [mayGoElsewhere(step)] : [];
}

/** Whether an End's message can reach a model or a step: as a result, or as a line that a parallel branch is shown. */
export function wordsCountAt(pair: Pair, node: StepNode): boolean {
  if (!isEnd(node.step) || node.parent || pair.standing.isCalled) return true;
  const asksModel = (each: StepNode): boolean =>
    usesModel(each.step) || questionsAt(pair.compiled[0], each) !== undefined || pair.compiled[0].called.size > 0;
  if (pair.standing.failsClosed || !pair.shapes[0].nodes.some(asksModel)) return false;
  return (
    pair.attempt(1, ([old]) => old.lost.size > 0 || [...old.visits.values()].some((each) => forks(pair, each))) ?? true
  );
}

function forks(pair: Pair, { sent, reach }: Visit): boolean {
  const { logic } = pair;
  let passed = NEVER;
  for (const { when } of sent.values()) {
    if (pair.isPossible(logic.and(reach, passed, when))) return true;
    passed = logic.or(passed, when);
  }
  return false;
}

/** A sub-agent that is only delegated to has no visit of its own. */
function mayRun(pair: Pair, { visits, lost }: Model, node: StepNode): boolean {
  return handsOff(node.step) || lost.has(node) || pair.isPossible(visits.get(node)?.reach ?? NEVER);
}

function conditionsAt({ step, outgoing }: StepNode): (Condition | undefined)[] {
  return [...conditionsOf(step).map(({ condition }) => condition), ...outgoing.map(conditionOn)];
}

/** The old version's value checks that read otherwise in the new, each with the runs in which the two disagree. */
export function changedChecks(pair: Pair, [before, after]: Both<StepNode>): { check: Check; when: Formula }[] {
  const { logic, standing } = pair;
  const visit = pair.models[0].visits.get(before);
  if (!visit) return [];
  // Which questions go into a judge's call depends on checks that may never be decided.
  const looksAhead = questionsAt(pair.compiled[0], before) !== undefined;
  return visit.checks.flatMap((check) => {
    const { condition, link, place, offered, decided } = check;
    const twin = link && after.outgoing[before.outgoing.indexOf(link)];
    const now = link ? twin && conditionOn(twin) : (valueAt(after.step, place) as Condition | undefined);
    if (!condition || !isValueCheck(condition) || isSame([condition, now])) return [];
    const standpoint = link ? visit : new Visit(visit.model, before, visit.entrance);
    const scope = { logic, node: before, read: (path: Path) => standpoint.read(path) };
    const [was, is] = mapBoth([condition, now], (each): Truths => {
      const tree = each && isValueCheck(each) ? treeOf(each) : undefined;
      return tree ? truthsOf(tree, scope) : { yes: logic.free(before), no: logic.free(before) };
    });
    // Elsewhere, what is undecided goes the way of what is false.
    const noCounts = standing.failsClosed || place.at(-1) === 'if';
    const disagree = logic.or(pair.apart([was.yes, is.yes]), noCounts ? pair.apart([was.no, is.no]) : NEVER);
    return [{ check, when: logic.and(visit.reach, looksAhead ? offered : decided, disagree) }];
  });
}
