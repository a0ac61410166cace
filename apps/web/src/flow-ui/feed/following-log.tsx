import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';

interface FollowingLogProps {
  label: string;
  /** For what is over already, and is read from its start. */
  fromStart?: boolean;
  className?: string;
  children: ReactNode;
}

/** Stays at its end as it grows, unless the reader has scrolled away. A reversed column does that with no script. */
export function FollowingLog({ label, fromStart, className, children }: FollowingLogProps): ReactNode {
  return (
    <div
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className={cn(
        'relative flex min-h-0 min-w-0 flex-1 overflow-y-auto -outline-offset-2',
        fromStart ? 'flex-col' : 'flex-col-reverse',
      )}
    >
      <div className={cn('mb-auto', className)}>{children}</div>
    </div>
  );
}
