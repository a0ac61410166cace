import type { ReactNode } from 'react';

export function NothingHere({ children }: { children: ReactNode }): ReactNode {
  return <p className="flex-1 overflow-y-auto px-1 py-2 text-muted">{children}</p>;
}

/** Under a pane's value: where it comes from, and what can be done with it. */
export function PaneFooter({ note, children }: { note?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-7 shrink-0 items-center gap-0.5">
      <p className="min-w-0 flex-1 pl-1 text-faint text-xs">{note}</p>
      {children}
    </div>
  );
}
