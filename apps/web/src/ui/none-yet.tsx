import type { ReactNode } from 'react';

/** A section's empty state, as low as one row, since a page has several. */
export function NoneYet({ children }: { children: ReactNode }): ReactNode {
  return <p className="rounded-lg border border-dashed px-3 py-2.5 text-muted">{children}</p>;
}
