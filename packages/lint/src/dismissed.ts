import type { Dismissal, Edit, Flow } from '@signalbox/graph';
import { isError, type Problem } from './problem.ts';

type Subject = Pick<Dismissal, 'rule' | 'at'>;

const keyOf = ({ rule, at }: Subject): string => `${rule} ${at}`;

/** Gives the reason for which the flow dismisses a problem, if it does. */
export function dismissalsOf(flow: Flow): (problem: Problem) => string | undefined {
  const reasons = new Map(flow.dismissed?.map((dismissal) => [keyOf(dismissal), dismissal.reason]));
  return (problem) => (isError(problem) ? undefined : reasons.get(keyOf(problem)));
}

/** Parts the problems that stand from those that the flow dismisses. An error always stands. */
export function splitDismissed(
  flow: Flow,
  problems: Problem[],
): { active: Problem[]; dismissed: (Problem & { reason: string })[] } {
  const reasonFor = dismissalsOf(flow);
  return {
    active: problems.filter((problem) => reasonFor(problem) === undefined),
    dismissed: problems.flatMap((problem) => {
      const reason = reasonFor(problem);
      return reason === undefined ? [] : [{ ...problem, reason }];
    }),
  };
}

/** No edits for an error, which can't be dismissed. */
export function dismiss(flow: Flow, problem: Problem, reason: string): Edit[] {
  if (isError(problem)) return [];
  return [storing([...othersThan(problem, flow), { rule: problem.rule, at: problem.at, reason }])];
}

export function undismiss(flow: Flow, problem: Subject): Edit[] {
  return [storing(othersThan(problem, flow))];
}

function othersThan(problem: Subject, flow: Flow): Dismissal[] {
  return flow.dismissed?.filter((dismissal) => keyOf(dismissal) !== keyOf(problem)) ?? [];
}

function storing(dismissals: Dismissal[]): Edit {
  return { type: 'changeFlow', place: ['dismissed'], value: dismissals.length > 0 ? dismissals : undefined };
}
