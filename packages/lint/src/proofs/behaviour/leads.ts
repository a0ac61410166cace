import { OUTCOMES, type StepNode } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { isSame, placeOf, waysOf, worksAlike } from './essence.ts';
import { changedChecks } from './lockstep.ts';
import { calledAt } from './modelling.ts';
import { movesAt, reachOf, visitsAt } from './moves.ts';
import { outcomesOf, reachedAt, whereAsked, whereCalls } from './outcomes.ts';
import { areBoth, type Both, mapBoth, type Pair } from './pair.ts';

/** Runs that are worth playing on both versions. The one on `side` is steered towards them, at `node`. */
export interface Lead {
  side: 0 | 1;
  node: StepNode;
  runs: Formula;
}

/** Works out some leads. It is called within a share of the budget. */
export type LeadSource = () => Lead[];

/** All that are worth a try, those inside called flows too. */
export function leadsOf(pair: Pair): LeadSource[] {
  const inCalls = pair.steps.filter(areBoth).flatMap((callers) => leadsInside(pair, callers));
  return [...partingLeads(pair), ...inCalls, endingLeads(pair), ...passingLeads(pair)];
}

function leadsInside(pair: Pair, callers: Both<StepNode>): LeadSource[] {
  const { logic } = pair;
  const called = calledAt(pair, callers);
  const visits = visitsAt(pair, callers[1].step.id);
  if (!called || !areBoth(visits)) return [];
  return leadsOf(called).map(
    (source) => () =>
      source().flatMap(({ side, runs }) => {
        const entered = logic.and(runs, ...visits.map(whereCalls));
        if (entered === NEVER) return [];
        return endingsOf(pair).map((ending) => ({ side, node: callers[side], runs: logic.and(entered, ending) }));
      }),
  );
}

/** The requests that the new version approves with nobody asked, and the old one didn't. */
export function whereNewlyApproved({ logic, models }: Pair): Formula {
  const [was, is] = mapBoth(models, (model) => logic.without(outcomesOf(model).approve, whereAsked(model)));
  return logic.without(is, was);
}

/** For each step that can be the first to decide otherwise: by decision and direction, and then by pair of outcomes. */
function partingLeads(pair: Pair): LeadSource[] {
  const { logic } = pair;
  /** By step, the runs in which the versions have parted there or on the way. */
  const parted = new Map<string, Formula>();
  let ofAllRuns: { endings: Formula[]; shown: Formula } | undefined;
  return pair.steps.flatMap(([before, after]) => {
    if (!before || !after) return [];
    return () => {
      const { id } = after.step;
      const sources = [before, after].flatMap(({ incoming, parent }) => [
        ...incoming.flatMap((link) => (link.loopsBack ? [] : link.from)),
        ...(parent ? [parent] : []),
      ]);
      const earlier = logic.any(sources.map(({ step }) => parted.get(step.id) ?? NEVER));
      parted.set(id, earlier);
      const ways = waysToPart(pair, id);
      parted.set(id, logic.or(earlier, ...ways));
      const firsts = ways.map((way) => logic.without(way, earlier)).filter((way) => pair.isPossible(way));
      if (firsts.length === 0) return [];
      ofAllRuns ??= { endings: endingsOf(pair), shown: whereVisible(pair) };
      const { endings, shown } = ofAllRuns;
      const byDecision = firsts.flatMap((first) => flipsAt(pair, id).map((flip) => logic.and(first, flip)));
      const goals = [...firsts, ...byDecision].flatMap((goal) => endings.map((ending) => logic.and(goal, ending)));
      // Another connection may lead to the same steps, so the runs that show the change come first.
      const sharpened = goals.map((goal) => (pair.isPossible(logic.and(goal, shown)) ? logic.and(goal, shown) : goal));
      return [...new Set(sharpened)].map((runs): Lead => ({ side: 1, node: after, runs }));
    };
  });
}

/** The runs in which both versions run the step, and only one of them goes on to a step or reaches an outcome. */
function waysToPart(pair: Pair, id: string): Formula[] {
  const { logic } = pair;
  const runs = logic.and(...reachOf(pair, id));
  const visits = visitsAt(pair, id);
  const reached = OUTCOMES.map((outcome) => mapBoth(visits, (visit) => (visit ? reachedAt(visit, outcome) : NEVER)));
  return [...movesAt(pair, id, 'outgoing').values(), ...reached]
    .flatMap(([was, is]) => (was === is ? [] : [logic.without(was, is), logic.without(is, was)]))
    .map((way) => logic.and(runs, way));
}

/** For each of the step's decisions, the runs in which it passes in one version only. */
function flipsAt(pair: Pair, id: string): Formula[] {
  const { logic } = pair;
  const passing = new Map<string, Both<Formula>>();
  mapBoth(visitsAt(pair, id), (visit, side) => {
    for (const check of visit?.checks ?? []) {
      const runs = passing.get(check.id) ?? [NEVER, NEVER];
      runs[side] = logic.or(runs[side], logic.and(check.offered, check.passes));
      passing.set(check.id, runs);
    }
  });
  const decided = (checkId: string): Formula =>
    logic.and(
      ...visitsAt(pair, id).flatMap((visit) => visit?.checks.find((each) => each.id === checkId)?.decided ?? []),
    );
  return [...passing].flatMap(([checkId, runs]) =>
    runs[0] === runs[1] ? [] : logic.and(decided(checkId), pair.apart(runs)),
  );
}

/** Splits all runs by how each version ends. */
function endingsOf(pair: Pair): Formula[] {
  const [olds, news] = mapBoth(pair.models, endingsIn);
  return olds.flatMap((was) => news.map((is) => pair.logic.and(was, is))).filter((runs) => runs !== NEVER);
}

/** A request that a person is asked about counts as gone to review, whatever they decide. */
function endingsIn(model: Model): Formula[] {
  const { logic, failsClosed } = model;
  const { approve, deny, review } = outcomesOf(model);
  const asked = failsClosed ? whereAsked(model) : NEVER;
  const rest = logic.not(logic.or(approve, deny));
  const outcomes = failsClosed ? [approve, deny, rest] : [approve, deny, review, logic.without(rest, review)];
  return outcomes
    .flatMap((runs) => [logic.without(runs, asked), logic.and(runs, asked)])
    .filter((runs) => runs !== NEVER);
}

/** The runs in which other steps run, or the outcome is another. */
function whereVisible(pair: Pair): Formula {
  const [was, is] = mapBoth(pair.models, outcomesOf);
  const told = OUTCOMES.filter((outcome) => outcome !== 'review' || !pair.standing.failsClosed);
  return pair.logic.any([
    ...told.map((outcome) => pair.apart([was[outcome], is[outcome]])),
    ...pair.steps.map((nodes) => pair.apart(reachOf(pair, nodes.find(Boolean)?.step.id ?? ''))),
  ]);
}

/** For each pair of outcomes, runs in which something differs, whether or not a decision does. */
function endingLeads(pair: Pair): LeadSource {
  return () => {
    const shown = whereVisible(pair);
    const node = pair.shapes[1].starts[0] as StepNode;
    return endingsOf(pair).map((ending) => ({ side: 1, node, runs: pair.logic.and(shown, ending) }));
  };
}

/**
 * Runs through each changed step, for what the shared atoms don't tell: a later round, a conversation, an item, or a step
 * that fails for a blank. With `everywhere`, through each step.
 */
export function passingLeads(pair: Pair, everywhere = false): LeadSource[] {
  const isChanged = (nodes: Both<StepNode>): boolean =>
    !worksAlike(pair, nodes, true) ||
    !isSame(mapBoth(nodes, (node, side) => [placeOf(node), waysOf(pair.compiled[side], node)]));
  return pair.steps.flatMap(([before, after]): LeadSource[] => {
    const through = (): Lead[] =>
      mapBoth(visitsAt(pair, (after ?? before)?.step.id ?? ''), (visit, side) =>
        visit ? leadsThrough(visit, side) : [],
      ).flat();
    if (everywhere || !before || !after || isChanged([before, after])) return [through];
    return [
      () =>
        changedChecks(pair, [before, after]).flatMap(({ check, when }) => {
          const directions = [pair.logic.and(when, check.passes), pair.logic.without(when, check.passes)];
          return directions.map((runs): Lead => ({ side: 0, node: before, runs }));
        }),
    ];
  });
}

function leadsThrough({ logic, node, reach, sent, fills, failure, stranded }: Visit, side: 0 | 1): Lead[] {
  const ways = [
    ALWAYS,
    ...[...sent.values()].map(({ when }) => when),
    stranded,
    failure,
    ...fills.map(({ blank }) => blank),
  ];
  return [...new Set(ways)].map((when) => ({ side, node, runs: logic.and(reach, when) }));
}
