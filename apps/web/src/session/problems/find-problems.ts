import { type Flow, valueAt, WHOLE_FLOW } from '@signalbox/graph';
import {
  editingLinter,
  type KnownTools,
  type Problem,
  providerProblems,
  splitDismissed,
  toolChecker,
  variableProblems,
  withoutEchoes,
} from '@signalbox/lint';
import type { ProblemFinder } from '../session.ts';

const lint = editingLinter();

/** For while the server's tools aren't known. */
export const findProblems = problemFinder();

export function problemFinder(tools?: KnownTools, providers?: string[], variables?: string[]): ProblemFinder {
  const checkTools = tools ? toolChecker(tools) : () => [];
  return (flow, shape, proofs) => {
    const proved = proofs ? stillStanding(proofs.problems, proofs.of, flow) : [];
    const all = [
      ...lint(flow, shape),
      ...checkTools(flow),
      ...(providers ? providerProblems(flow, providers) : []),
      ...(variables ? variableProblems(flow, variables) : []),
      ...proved,
    ];
    const { active, dismissed } = splitDismissed(flow, withoutEchoes(all));
    return { problems: active, dismissed };
  };
}

/** Earlier proofs stand until the next arrive, so that nothing blinks, but not those about text that has changed since. */
function stillStanding(problems: Problem[], proved: Flow, flow: Flow): Problem[] {
  if (problems.length === 0) return problems;
  const itemsOf = (whole: Flow): Map<string, object> =>
    new Map<string, object>(
      [...whole.steps, ...(whole.connections ?? []), ...(whole.guarantees ?? [])].map((item) => [item.id, item]),
    ).set(WHOLE_FLOW, whole);
  const [before, now] = [itemsOf(proved), itemsOf(flow)];
  return problems.filter(
    ({ at, place }) => now.has(at) && (!place || valueAt(before.get(at), place) === valueAt(now.get(at), place)),
  );
}
