import type { Problem } from '@signalbox/lint';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { ProblemRow } from '../../flow-ui/problems/problem-row.tsx';
import { worstFirst } from '../../flow-ui/problems/severities.ts';
import { useSessionState } from '../../session/context.ts';
import { Loading } from '../../ui/states.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { ProofSummary } from './proof-summary.tsx';

/** Few, as every row that is drawn is drawn again at each keystroke. */
const MOST_WHOLE = 30;

export function ProblemsTab(): ReactNode {
  const problems = useSessionState((state) => state.problems);
  const dismissed = useSessionState((state) => state.dismissed);
  const isChecked = useSessionState(({ findProblems }) => findProblems !== undefined);
  const ordered = useMemo(() => worstFirst(problems), [problems]);
  if (!isChecked) return <Loading label="Checking the flow…" />;
  return (
    <div data-scroller className="relative h-full overflow-y-auto">
      {problems.length === 0 && (
        <p className="flex items-center gap-2.5 border-b px-3 py-2 font-medium">
          <CircleCheck aria-hidden size={15} className="text-passed" /> No problems found
        </p>
      )}
      <Rows label="Problems" problems={ordered} />
      {dismissed.length > 0 && (
        <details>
          <summary className="border-b px-4 py-2 text-muted -outline-offset-2 hover:bg-sunken">
            {dismissed.length} dismissed
          </summary>
          <Rows label="Dismissed problems" problems={dismissed} />
        </details>
      )}
      <ProofSummary />
    </div>
  );
}

function Rows({ label, problems }: { label: string; problems: Problem[] }): ReactNode {
  const keys = useMemo(() => keysOf(problems), [problems]);
  return (
    <VirtualList as="ul" label={label} items={problems} keys={keys} mostWhole={MOST_WHOLE} rowHeight={37}>
      {(problem, row, key) => <ProblemRow key={key} problem={problem} {...row} />}
    </VirtualList>
  );
}

/** Not by message, which changes as one types, and would take the focus with it. */
function keysOf(problems: Problem[]): string[] {
  const seen = new Map<string, number>();
  return problems.map(({ rule, at }) => {
    const kind = `${rule} ${at}`;
    return `${kind} ${seen.set(kind, (seen.get(kind) ?? 0) + 1).get(kind)}`;
  });
}
