import type { Dismissal, Edit, Flow } from '@signalbox/graph';
import { isError, type Problem } from './problem.ts';

type Subject = Pick<Dismissal, 'rule' | 'at'>;

const keyOf = ({ rule, at }: Subject): string => `${rule} ${at}`;

/** An error must be put right, and a broken guarantee put right or given up. */
export function canDismiss(problem: Pick<Problem, 'rule' | 'severity'>): boolean {
  return !isError(problem) && problem.rule !== 'broken-guarantee';
}

/** Gives the reason for which the flow dismisses a problem, if it does. */
export function dismissalsOf(flow: Flow): (problem: Problem) => string | undefined {
  const reasons = new Map(flow.dismissed?.map((dismissal) => [keyOf(dismissal), dismissal.reason]));
  return (problem) => (canDismiss(problem) ? reasons.get(keyOf(problem)) : undefined);
}

/** Parts the problems that stand from those that the flow dismisses. */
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

/** No edits for one that can't be dismissed. */
export function dismiss(flow: Flow, problem: Problem, reason: string): Edit[] {
  if (!canDismiss(problem)) return [];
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
