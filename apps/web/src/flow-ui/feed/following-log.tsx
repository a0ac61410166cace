import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { followEnd } from '../../ui/following-end.ts';

interface FollowingLogProps {
  label: string;
  /** For what is over already, and is read from its start. */
  fromStart?: boolean;
  className?: string;
  children: ReactNode;
}

/** Stays at its end as it grows, unless the reader has scrolled away. */
export function FollowingLog({ label, fromStart = false, className, children }: FollowingLogProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => followEnd(scroller.current as HTMLElement, fromStart), [fromStart]);
  return (
    <div
      ref={scroller}
      data-scroller
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-y-auto -outline-offset-2"
    >
      <div className={className}>{children}</div>
    </div>
  );
}
