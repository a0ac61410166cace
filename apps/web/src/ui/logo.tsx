import type { ReactNode } from 'react';

/** A set of points, with the signal clear on the branch. */
export function Logo({ size = 22 }: { size?: number }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" width={size} height={size} className="shrink-0">
      <rect width="24" height="24" rx="6" fill="#232b3a" />
      <path d="M4.5 16h15M7.5 16c4 0 3.5-8 8-8" fill="none" stroke="#f4f5f7" strokeWidth="2" strokeLinecap="round" />
      <circle cx="17" cy="8" r="2.75" fill="#3ecf8e" />
    </svg>
  );
}
