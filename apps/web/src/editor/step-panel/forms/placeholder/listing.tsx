import type { ReactNode } from 'react';
import { cn } from '../../../../ui/cn.ts';

export function Listing({ label, text, className }: { label: string; text: string; className?: string }): ReactNode {
  return (
    <textarea
      readOnly
      aria-label={label}
      value={text.trimEnd()}
      className={cn('control field-sizing-content w-full resize-none py-1.5 font-mono text-xs/5', className)}
    />
  );
}
