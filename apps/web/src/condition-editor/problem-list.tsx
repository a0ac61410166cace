import type { Edit } from '@signalbox/graph';
import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor } from '../editor/store.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { cn } from '../ui/cn.ts';
import { type Problem, type Site, useProblemsAt } from './site.ts';

const TONES = { error: 'failed', warning: 'undecided', hint: 'accent' } as const;

export function applyFix({ label, edits }: { label: string; edits: Edit[] }): void {
  useEditor.getState().apply(label, edits);
}

interface ProblemListProps {
  problems: Problem[];
  /** For a row that is being filled in, where a full callout would shout. */
  quiet?: boolean;
}

/** Problems where they arise, each with its fixes. */
export function ProblemList({ problems, quiet }: ProblemListProps): ReactNode {
  const readOnly = useEditor((state) => state.readOnly);
  if (problems.length === 0) return null;
  const unique = new Map(problems.map((problem) => [problem.message, problem]));
  return (
    <ul aria-label="Problems here" className="flex flex-col gap-1.5 text-xs">
      {[...unique.values()].map(({ message, severity, fixes = [] }) => (
        <li key={message}>
          <Callout
            tone={TONES[severity]}
            className={cn(quiet && 'gap-1.5 bg-transparent p-0', '[&>svg]:mt-px')}
            actions={
              !readOnly &&
              fixes.length > 0 &&
              fixes.map((fix) => (
                <Button
                  key={fix.label}
                  size="sm"
                  icon={WandSparkles}
                  onClick={() => applyFix(fix)}
                  className="h-auto min-h-7 max-w-full whitespace-normal py-1 text-left"
                >
                  {fix.label}
                </Button>
              ))
            }
          >
            {message}
          </Callout>
        </li>
      ))}
    </ul>
  );
}

export function ProblemsAt({ site }: { site: Site }): ReactNode {
  return <ProblemList problems={useProblemsAt(site)} />;
}
