import { type Flow, stepName } from '@signalbox/graph';
import { type KnownTools, lintFlow, type Problem, splitDismissed, toolChecker } from '@signalbox/lint';
import { proveFlow } from '@signalbox/lint/proofs';

/**
 * The problems of `after`, proofs included, that `before` didn't have. Dismissed ones don't count. Those with `tools`
 * always do, as the tools may have changed since `before` was published.
 */
export function newProblems(
  before: Flow | undefined,
  after: Flow,
  called?: ReadonlyMap<string, Flow>,
  tools?: KnownTools,
): Problem[] {
  // Guarantees have a section of their own.
  const provedOf = (flow: Flow): Problem[] =>
    proveFlow({ ...flow, guarantees: [] }, (name) => called?.get(name)).problems;
  const problemsOf = (flow: Flow): Problem[] => splitDismissed(flow, [...lintFlow(flow), ...provedOf(flow)]).active;
  const keyOf = ({ rule, at, message }: Problem): string => JSON.stringify([rule, at, message]);
  const known = new Set(before && problemsOf(withNamesFrom(after, before)).map(keyOf));
  const withTools = tools ? splitDismissed(after, toolChecker(tools)(after)).active : [];
  return [...withTools, ...problemsOf(after).filter((problem) => !known.has(keyOf(problem)))];
}

/** Messages name steps, and renaming a step must not make its old problem look new. */
function withNamesFrom(source: Flow, flow: Flow): Flow {
  const names = new Map(source.steps.map((step) => [step.id, stepName(step)]));
  return { ...flow, steps: flow.steps.map((step) => ({ ...step, name: names.get(step.id) ?? step.name })) };
}
