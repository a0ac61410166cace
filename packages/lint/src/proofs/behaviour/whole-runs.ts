import {
  assignedBy,
  definitionOf,
  hasBody,
  isTrigger,
  OUTCOMES,
  type Step,
  type StepNode,
  usesModel,
} from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { stoppedAfter } from '../model/leaving.ts';
import type { Check } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import type { Cases } from '../values/cases.ts';
import {
  changedQuestion,
  changedWork,
  givenOtherValues,
  mayGoElsewhere,
  mayRunOtherwise,
  type Suspicion,
  tooHard,
} from './doubts.ts';
import { whereReadsUnequal, whereUnequal } from './equal-values.ts';
import {
  hasFormula,
  isEnd,
  isSame,
  picksByModel,
  questionsAt,
  seesEarlierWork,
  withoutWords,
  worksAlike,
} from './essence.ts';
import { type CompareCalls, wordsCountAt } from './lockstep.ts';
import { movesAt, reachOf, visitsAt } from './moves.ts';
import { isForFailure, outcomesOf } from './outcomes.ts';
import { areBoth, type Both, mapBoth, type Pair } from './pair.ts';

/** With no loop or conversation, one truth of the atoms tells of a whole run of each version. */
export function hasWholeRuns(pair: Pair): boolean {
  const isPlain = ({ reachable, incoming, step }: StepNode): boolean =>
    !reachable || !(definitionOf(step).talks || incoming.some((link) => link.loopsBack));
  return pair.shapes.every(({ nodes }) => nodes.every(isPlain)) && pair.models.every(({ lost }) => lost.size === 0);
}

/**
 * The proof for versions that are wired differently, or work out other values. The models give each call the same answer
 * in both, which is right as long as the calls are the same. So that is proved too, step by step.
 */
export class WholeRuns {
  private readonly pair: Pair;
  private readonly compareCalls: CompareCalls;
  /** By step, the runs in which its result, or the earlier work that it hands on to a model, may differ. */
  private readonly altered = new Map<string, Formula>();

  constructor(pair: Pair, compareCalls: CompareCalls) {
    this.pair = pair;
    this.compareCalls = compareCalls;
  }

  /** Gives what stands in the way. */
  prove(): Suspicion[] {
    const { pair } = this;
    const { steps } = pair;
    const doubts = steps.flatMap((nodes, done) => {
      const { step } = nodes.findLast(Boolean) as StepNode;
      return pair.attempt(steps.length - done + 1, () => this.doubtsAt(step)) ?? [tooHard(step)];
    });
    return doubts.length > 0 ? doubts : (pair.attempt(1, () => this.doubtsOfEnding()) ?? [tooHard()]);
  }

  private doubtsAt(step: Step): Suspicion[] {
    const { pair } = this;
    const { logic } = pair;
    const reach = reachOf(pair, step.id);
    const visits = visitsAt(pair, step.id);
    const ofPath = pair.isPossible(pair.apart(reach)) ? [mayRunOtherwise(step)] : [];
    const runs = logic.and(...reach);
    if (!areBoth(visits) || !pair.isPossible(runs)) {
      this.altered.set(step.id, ALWAYS);
      return ofPath;
    }
    const may = (formula: Formula): boolean => pair.isPossible(logic.and(runs, formula));
    const context = this.whereContextDiffers(visits);
    this.altered.set(
      step.id,
      logic.or(
        context,
        unequal(visits, ({ state }) => state.previous),
      ),
    );
    const ofOrder = this.keepsOrder(visits, may) ? [] : [mayRunOtherwise(step)];
    return [...this.doubtsOfWork(visits, context, may), ...this.doubtsOfQuestions(visits, may), ...ofPath, ...ofOrder];
  }

  private doubtsOfWork(visits: Both<Visit>, context: Formula, may: (formula: Formula) => boolean): Suspicion[] {
    const { pair } = this;
    const nodes = mapBoth(visits, ({ node }) => node);
    const { step } = nodes[1];
    const countsValues = this.countsValues(nodes[1]);
    const wordsCount = isEnd(step) && !worksAlike(pair, nodes, true) ? wordsCountAt(pair, nodes[0]) : countsValues;
    if (!countsValues && !wordsCount && nodes.every((node) => isFollowed(node.step))) return [];
    if (!worksAlike(pair, nodes, wordsCount)) return [changedWork(step)];
    const seesContext = hasBody(step) || seesEarlierWork(step);
    const seesPrevious = picksByModel(step) || countsValues;
    const given = pair.logic.or(
      whereReadsUnequal(withoutWords(step, wordsCount), visits),
      seesContext ? context : NEVER,
      seesPrevious ? unequal(visits, ({ entrance }) => entrance.state.previous) : NEVER,
    );
    if (may(given)) return [givenOtherValues(step)];
    const decidesCall = !definitionOf(step).branchesOn && may(this.whereChecksDiffer(visits, ({ link }) => !link));
    // An item fails with a step whose failure took no connection that is drawn for it.
    const handles = mapBoth(visits, ({ sent, logic }) =>
      logic.any([...sent].flatMap(([link, { when }]) => (isForFailure(link) ? when : []))),
    );
    if (decidesCall || (countsValues && may(pair.apart(handles)))) return [mayGoElsewhere(step)];
    return this.compareCalls(nodes);
  }

  private doubtsOfQuestions(visits: Both<Visit>, may: (formula: Formula) => boolean): Suspicion[] {
    const { pair } = this;
    const { step } = visits[1];
    const questions = mapBoth(visits, ({ node }, side) => questionsAt(pair.compiled[side], node));
    if (!isSame(questions)) return [changedQuestion(step)];
    if (questions[0] === undefined) return [];
    const subject = pair.logic.or(
      unequal(visits, ({ entrance }) => entrance.state.previous),
      unequal(visits, ({ state }) => state.previous),
    );
    // The other checks settle which of the questions are put.
    return may(
      pair.logic.or(
        subject,
        this.whereChecksDiffer(visits, () => true),
      ),
    )
      ? [givenOtherValues(step)]
      : [];
  }

  private whereChecksDiffer(visits: Both<Visit>, counts: (check: Check) => boolean): Formula {
    const { pair } = this;
    const { logic } = pair;
    const [olds, news] = mapBoth(visits, ({ checks }) => checks.filter(counts));
    if (olds.length !== news.length) return ALWAYS;
    const where = (truth: 'yes' | 'no', checks: Both<Check>): Formula =>
      pair.apart(mapBoth(checks, ({ offered, truths }) => logic.and(offered, truths[truth])));
    const pairs = olds.map((old, place): Both<Check> => [old, news[place] as Check]);
    return logic.any(pairs.flatMap((checks) => [where('yes', checks), where('no', checks)]));
  }

  /** A model is shown the results of the steps that led to it, nearest first. */
  private whereContextDiffers(visits: Both<Visit>): Formula {
    const { pair, altered } = this;
    const { logic } = pair;
    const moves = [...movesAt(pair, visits[1].step.id, 'incoming')];
    const orders = mapBoth(visits, ({ node }) => {
      const sources = node.incoming.map(({ from }) => from.step.id);
      return sources.filter((id) => moves.some(([from, runs]) => from === id && !runs.includes(NEVER)));
    });
    const throughMoves = moves.map(([from, runs]) =>
      logic.or(pair.apart(runs), logic.and(runs[0], altered.get(from) ?? ALWAYS)),
    );
    const together = isSame(orders)
      ? NEVER
      : whereSeveral(
          pair,
          moves.map(([, runs]) => runs[0]),
        );
    return logic.or(...throughMoves, together);
  }

  /** A connection that only one version takes is no change where the other runs its ends in that order anyway. */
  private keepsOrder(visits: Both<Visit>, may: (formula: Formula) => boolean): boolean {
    const { pair } = this;
    const [before, after] = mapBoth(visits, ({ node }) => node);
    if (before.parent?.step.id !== after.parent?.step.id) return false;
    const isOrdered = (from: string): boolean =>
      !this.countsValues(after) &&
      visits.every(({ model: { shape }, node }) => {
        const source = shape.node(from);
        return source !== undefined && shape.isUpstream(source, node);
      });
    const moves = [...movesAt(pair, after.step.id, 'incoming')];
    return moves.every(([from, runs]) => isOrdered(from) || !may(pair.apart(runs)));
  }

  /** An item's result and a called flow's are not modelled, so there all that they could come from must be the same. */
  private countsValues(node: StepNode): boolean {
    return this.pair.standing.isCalled || node.parent !== undefined;
  }

  private doubtsOfEnding(): Suspicion[] {
    const { pair } = this;
    const { logic, models, standing } = pair;
    const ranks = mapBoth(models, ({ shape }) => {
      const run = shape.ranked.filter(({ step }) => !reachOf(pair, step.id).includes(NEVER));
      return run.filter((node) => this.countsValues(node)).map(({ step }) => step.id);
    });
    // Of steps side by side, the later gives the result.
    if (!isSame(ranks)) return [{ text: 'Steps are in another order, so a result may come from another of them.' }];
    const stopped = mapBoth(models, ({ visits }) => logic.any([...visits.values()].map(stoppedAfter)));
    if (pair.isPossible(pair.apart(stopped))) return [{ text: 'A failure may end the run in one version only.' }];
    // With no outcome a request goes to review too, unless an item or a called flow has approved it.
    const isAlone = !standing.isCalled && models.every(({ flow }) => !flow.steps.some(bringsOutcomes));
    const told = OUTCOMES.filter((outcome) => !(outcome === 'review' && standing.failsClosed && isAlone));
    const [was, is] = mapBoth(models, outcomesOf);
    return told.some((outcome) => pair.isPossible(pair.apart([was[outcome], is[outcome]])))
      ? [{ text: 'A run may have another outcome, though none was found that does.' }]
      : [];
  }
}

function unequal(visits: Both<Visit>, valueIn: (visit: Visit) => Cases): Formula {
  return whereUnequal(visits[0].logic, mapBoth(visits, valueIn));
}

function whereSeveral({ logic }: Pair, formulas: Formula[]): Formula {
  let [some, several] = [NEVER, NEVER];
  for (const formula of formulas)
    [some, several] = [logic.or(some, formula), logic.or(several, logic.and(some, formula))];
  return several;
}

/** Whether the model says all that the step does, as it asks nothing of the world. */
function isFollowed(step: Step): boolean {
  const { branchesOn, gathersBranches, leaves } = definitionOf(step);
  if (isEnd(step)) return !hasFormula(step);
  return Boolean(
    isTrigger(step) || assignedBy(step) || branchesOn || gathersBranches || (leaves === 'first' && !usesModel(step)),
  );
}

function bringsOutcomes(step: Step): boolean {
  return hasBody(step) || definitionOf(step).calls !== undefined;
}
