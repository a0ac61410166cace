import type { Problem } from '@signalbox/lint';
import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';
import { cn } from '../../ui/cn.ts';
import { type FieldAddress, useProblemsAt } from './field-address.ts';
import { Remedies } from './problem-row.tsx';

const TONES = { error: 'failed', warning: 'undecided', hint: 'accent' } as const;

interface ProblemListProps {
  problems: Problem[];
  /** For a row that is being filled in, where a full callout would shout. */
  quiet?: boolean;
}

/** Problems where they arise, each with its fixes. */
export function ProblemList({ problems, quiet }: ProblemListProps): ReactNode {
  if (problems.length === 0) return null;
  const unique = new Map(problems.map((problem) => [problem.message, problem]));
  return (
    <ul aria-label="Problems here" className="flex flex-col gap-1.5 text-xs">
      {[...unique].map(([message, problem]) => (
        <li
          key={message}
          className="[&_button]:h-auto! [&_button]:min-h-6 [&_button]:shrink [&_button]:whitespace-normal [&_button]:py-0.5 [&_button]:text-left"
        >
          <Callout
            tone={TONES[problem.severity]}
            className={cn('[&>svg]:mt-px', quiet && 'gap-1.5 bg-transparent p-0')}
          >
            {message}
            <Remedies problem={problem} />
          </Callout>
        </li>
      ))}
    </ul>
  );
}

export function ProblemsAt({ address }: { address: FieldAddress }): ReactNode {
  return <ProblemList problems={useProblemsAt(address)} />;
}

/** At the foot of a panel: always in view, and no field moves while it is typed in. */
export function PinnedProblems({ problems }: { problems: Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus
      tabIndex={0}
      className="sticky -bottom-4 -mx-4 mt-auto -mb-4 max-h-48 overflow-y-auto border-t bg-surface p-3 -outline-offset-2"
    >
      <ProblemList problems={problems} />
    </div>
  );
}
