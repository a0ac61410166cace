import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { SEVERITIES } from './severities.ts';

export function ProblemCounts(): ReactNode {
  const problems = useSessionState((state) => state.problems);
  const isChecked = useSessionState(({ findProblems }) => findProblems !== undefined);
  if (!isChecked) return <CircleDashed role="img" aria-label="checking" size={13} className="text-faint" />;
  if (problems.length === 0) return <CircleCheck role="img" aria-label="none" size={13} className="text-passed" />;
  return Object.entries(SEVERITIES).map(([severity, { icon: Icon, ink, name }]) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return (
      count > 0 && (
        <span key={severity} className={`flex items-center gap-0.5 text-xs tabular-nums ${ink}`}>
          <Icon aria-hidden size={13} />
          {count}
          <span className="sr-only">
            {name.toLowerCase()}
            {count > 1 && 's'}
          </span>
        </span>
      )
    );
  });
}
