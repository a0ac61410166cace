import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';
import type { Coloured } from './others.ts';

export function NameTag({ of, className }: { of: Coloured; className?: string }): ReactNode {
  return (
    <span
      className={cn('block w-max max-w-36 truncate rounded px-1.5 font-medium text-2xs text-inverse', className)}
      style={{ background: of.colour }}
    >
      {of.person.name}
    </span>
  );
}
