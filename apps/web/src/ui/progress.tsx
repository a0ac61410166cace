import type { ReactNode } from 'react';
import { cn } from './cn.ts';

interface ProgressProps {
  label: string;
  value: number;
  max?: number;
  className?: string;
}

export function Progress({ label, value, max = 1, className }: ProgressProps): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className={cn('h-1.5 overflow-hidden rounded-full bg-line', className)}
    >
      <div
        className="h-full rounded-full bg-accent transition-[width]"
        style={{ width: `${max > 0 ? (100 * value) / max : 0}%` }}
      />
    </div>
  );
}
