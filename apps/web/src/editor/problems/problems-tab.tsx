import type { Problem } from '@signalbox/lint';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ProblemRow } from '../../flow-ui/problems/problem-row.tsx';
import { worstFirst } from '../../flow-ui/problems/severities.ts';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Loading } from '../../ui/states.tsx';
import { ProofSummary } from './proof-summary.tsx';

const PAGE = 30;

export function ProblemsTab(): ReactNode {
  const problems = useSessionState((state) => state.problems);
  const dismissed = useSessionState((state) => state.dismissed);
  const isChecked = useSessionState(({ findProblems }) => findProblems !== undefined);
  if (!isChecked) return <Loading label="Checking the flow…" />;
  return (
    <>
      {problems.length === 0 && (
        <p className="flex items-center gap-2.5 border-b px-3 py-2 font-medium">
          <CircleCheck aria-hidden size={15} className="text-passed" /> No problems found
        </p>
      )}
      <Rows label="Problems" problems={worstFirst(problems)} />
      {dismissed.length > 0 && (
        <details>
          <summary className="border-b px-4 py-2 text-muted -outline-offset-2 hover:bg-sunken">
            {dismissed.length} dismissed
          </summary>
          <Rows label="Dismissed problems" problems={dismissed} />
        </details>
      )}
      <ProofSummary />
    </>
  );
}

function Rows({ label, problems }: { label: string; problems: Problem[] }): ReactNode {
  const [most, setMost] = useState(PAGE);
  const seen = new Map<string, number>();
  // Not by message, which changes as one types, and would take the focus with it.
  const keyOf = ({ rule, at }: Problem): string => {
    const kind = `${rule} ${at}`;
    return `${kind} ${seen.set(kind, (seen.get(kind) ?? 0) + 1).get(kind)}`;
  };
  return (
    <>
      <ul aria-label={label}>
        {problems.slice(0, most).map((problem) => (
          <ProblemRow key={keyOf(problem)} problem={problem} />
        ))}
      </ul>
      {problems.length > most && (
        <Button size="sm" variant="ghost" className="m-2" onClick={() => setMost(most * 2)}>
          Show more ({problems.length - most} left)
        </Button>
      )}
    </>
  );
}
