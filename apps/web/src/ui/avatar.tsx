import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn.ts';

export function Avatar({ name, className, ...rest }: { name: string } & ComponentProps<'span'>): ReactNode {
  const initials = name.split(/\s+/, 2).map(([first]) => first);
  return (
    <span
      role="img"
      aria-label={name}
      // Drawn by CSS, so that the initials are no part of the text of a control around them.
      data-initials={initials.join('')}
      className={cn(
        'grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-[10px] text-accent uppercase before:content-[attr(data-initials)]',
        className,
      )}
      {...rest}
    />
  );
}
