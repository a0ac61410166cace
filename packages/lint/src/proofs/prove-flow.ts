import type { FindFlow } from '@signalbox/engine';
import { type Flow, FlowShape } from '@signalbox/graph';
import { LintContext } from '../context.ts';
import { type Finding, type Problem, problemOf } from '../problem.ts';
import { type GuaranteeProof, problemsOfProofs } from './guarantees/proof.ts';
import { proveGuarantees } from './guarantees/prove.ts';
import { impossibleIn } from './impossible.ts';
import { modelsOf } from './model/build.ts';
import type { Check } from './model/model.ts';
import type { Visit } from './model/visit.ts';
import { alwaysTrue } from './rules/always-true.ts';
import { endlessLoop } from './rules/endless-loop.ts';
import { gap } from './rules/gap.ts';
import { ignoredFailure } from './rules/ignored-failure.ts';
import { maybeMissing } from './rules/maybe-missing.ts';
import { neverTrue } from './rules/never-true.ts';
import { noResponse } from './rules/no-response.ts';
import { overlap } from './rules/overlap.ts';
import type { ProofContext, ProofRule } from './rules/rule.ts';
import { secondResponse } from './rules/second-response.ts';
import { shadowed } from './rules/shadowed.ts';
import { Trials } from './witness/trials.ts';

export interface Proofs {
  problems: Problem[];
  /** The steps whose conditions and templates were all settled. */
  proved: string[];
  /** The steps at which something could not be settled within the budget. */
  notProved: string[];
  /** The connections that no run can take. */
  impossible: string[];
  /** In the order of the flow's. */
  guarantees: GuaranteeProof[];
}

/** Each group goes over the whole flow before the next, so that hints can't use up the budget for warnings. */
const RULE_GROUPS: ProofRule[][] = [
  [neverTrue, shadowed, alwaysTrue, endlessLoop],
  [gap, maybeMissing, noResponse, secondResponse],
  [ignoredFailure],
  [overlap],
];
/** The engine events that may be played in search of witnesses. */
const WITNESS_EVENTS = 100_000;

/**
 * Takes any document. A witness that passes through a `flow` step needs `findFlow` to find the flow that it calls.
 * `effort` multiplies the budget, for a caller that can wait longer than an editor.
 */
export function proveFlow(flow: Flow, findFlow?: FindFlow, effort = 1): Proofs {
  const { models, unseen } = modelsOf(flow, effort);
  const impossible = impossibleIn(flow, { models, unseen });
  const shape = new FlowShape(flow);
  const tools = { context: new LintContext(flow, shape), trials: new Trials(flow, findFlow, WITNESS_EVENTS) };
  const steps = shape.ranked
    .filter(({ step }) => !unseen.has(step.id))
    .map(({ index }) => models.flatMap(({ shape, visits }) => visits.get(shape.nodes[index] as Visit['node']) ?? []));
  const doubted = new Set(unseen);
  const problems: Problem[] = [];
  const total = steps.reduce((sum, visits) => sum + weightOf(visits), 0);
  for (const rules of RULE_GROUPS) {
    let ahead = total;
    for (const visits of steps.filter((each) => each.length > 0)) {
      const markUnproved = (): void => void doubted.add(visits[0]?.step.id ?? '');
      const isDone = withinShare(visits, ahead, () => apply(rules, visits, { ...tools, markUnproved }, problems));
      if (!isDone || visits.some(({ checks }) => checks.some(({ rough }) => rough))) markUnproved();
      ahead -= weightOf(visits);
    }
  }
  const ids = flow.steps.map(({ id }) => id);
  const guarantees = proveGuarantees(flow, findFlow);
  return {
    problems: [...problemsOfProofs(flow, guarantees), ...problems],
    proved: ids.filter((id) => !doubted.has(id)),
    notProved: ids.filter((id) => doubted.has(id)),
    impossible,
    guarantees,
  };
}

function apply(rules: ProofRule[], visits: Visit[], proof: ProofContext, problems: Problem[]): void {
  // A route by model has no checks where a request starts the run.
  const deciding = visits.filter(({ checks }) => checks.length > 0);
  for (const rule of rules) {
    const report = (finding: Finding | undefined): unknown => finding && problems.push(problemOf(rule.name, finding));
    for (const place of deciding[0]?.checks.keys() ?? []) {
      report(
        rule.atCheck?.(
          deciding.map((visit) => ({ visit, check: visit.checks[place] as Check })),
          proof,
        ),
      );
    }
    for (const finding of rule.atStep?.(visits, proof) ?? []) report(finding);
  }
}

/** Holds a task to this step's share of the budget of each start. Says whether it finished. */
function withinShare([visit, ...others]: Visit[], ahead: number, task: () => void): boolean {
  if (!visit) {
    task();
    return true;
  }
  const { budget } = visit.logic;
  return budget.within(budget.shareFor(weightOf([visit]), ahead), () => withinShare(others, ahead, task)) ?? false;
}

function weightOf([visit]: Visit[]): number {
  return visit ? 1 + visit.checks.length + visit.fills.length : 0;
}
