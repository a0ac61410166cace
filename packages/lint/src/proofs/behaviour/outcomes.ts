import { definitionOf, type Link, type Outcome } from '@signalbox/graph';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { whereTerm } from '../values/cases.ts';
import { conditionOn } from './essence.ts';

/** The runs in which each outcome is the strongest that a step reaches. A reviewer's decision counts as they gave it. */
export function outcomesOf({ logic, visits }: Model): Record<Outcome, Formula> {
  const reached = (outcome: Outcome): Formula =>
    logic.any([...visits.values()].map((visit) => logic.and(visit.reach, reachedAt(visit, outcome))));
  const [deny, review] = [reached('deny'), reached('review')];
  return {
    deny,
    review: logic.without(review, deny),
    approve: logic.without(reached('approve'), logic.or(deny, review)),
  };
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
