import { definitionOf, type Link, type Outcome } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { whereTerm } from '../values/cases.ts';
import { conditionOn } from './essence.ts';

/** The runs in which each outcome is the strongest that a step reaches. A reviewer's decision counts as they gave it. */
export function outcomesOf(model: Model): Record<Outcome, Formula> {
  const { logic } = model;
  const reached = (outcome: Outcome): Formula => anywhereIn(model, (visit) => reachedAt(visit, outcome));
  const [deny, review] = [reached('deny'), reached('review')];
  return {
    deny,
    review: logic.without(review, deny),
    approve: logic.without(reached('approve'), logic.or(deny, review)),
  };
}

/** The runs in which a Review is reached. */
export function whereAsked(model: Model): Formula {
  return anywhereIn(model, ({ step }) => (definitionOf(step).form ? ALWAYS : NEVER));
}

/** The runs in which something happens at some step, also of a called flow that is followed. */
function anywhereIn({ logic, visits, calls }: Model, happensAt: (visit: Visit) => Formula): Formula {
  return logic.any(
    [...visits.values()].flatMap((visit) => {
      const called = calls?.modelAt(visit.node);
      const inside = called ? logic.and(whereCalls(visit), anywhereIn(called, happensAt)) : NEVER;
      return [logic.and(visit.reach, happensAt(visit)), inside];
    }),
  );
}

/** The runs in which a step calls its flow. */
export function whereCalls({ logic, reach, checks }: Visit): Formula {
  return logic.and(reach, checks.find(({ link }) => !link)?.passes ?? ALWAYS);
}

export function reachedAt(visit: Visit, outcome: Outcome): Formula {
  const { logic, step, node, state, model } = visit;
  if ('outcome' in step) return step.outcome === outcome ? ALWAYS : NEVER;
  if (outcome === 'review') return model.failsClosed ? failsClosedAt(visit) : NEVER;
  const exit = outcome === 'approve' ? 'approved' : 'denied';
  const endsThere = definitionOf(step).form && !node.outgoing.some((link) => link.connection?.exit === exit);
  return endsThere ? whereTerm(logic, state.previous, (term) => term.is === 'constant' && term.value === exit) : NEVER;
}

/** The runs in which a request stops for a condition that is undecided, or a failure that no connection is drawn for. */
function failsClosedAt({ logic, checks, halted }: Visit): Formula {
  const undecided = logic.any(
    checks.map(({ decided, halts, place }) => (place.at(-1) === 'if' ? NEVER : logic.and(decided, halts))),
  );
  return logic.or(undecided, halted);
}

export function isForFailure(link: Link): boolean {
  const condition = conditionOn(link);
  return condition !== undefined && 'result' in condition && condition.result === 'failure';
}
