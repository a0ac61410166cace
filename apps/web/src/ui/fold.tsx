import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface FoldProps {
  title: string;
  /** Sums up what is set inside. */
  summary?: string;
  children: ReactNode;
}

/** Fields that few people need, folded away under one line. */
export function Fold({ title, summary, children }: FoldProps): ReactNode {
  return (
    <details className="min-w-0">
      <summary className="flex cursor-pointer items-center gap-1.5 text-xs">
        <ChevronRight aria-hidden size={14} className="shrink-0 text-faint [[open]>summary>&]:rotate-90" />
        <span className="shrink-0 font-medium">{title}</span>
        <span className="truncate text-faint">{summary}</span>
      </summary>
      <div className="flex flex-col gap-3 pt-3">{children}</div>
    </details>
  );
}
