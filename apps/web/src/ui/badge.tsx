import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn.ts';
import { type Tone, toneClass } from './tones.ts';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  icon?: LucideIcon;
  /** Shows a signal lamp, for a state. */
  lamp?: boolean;
}

export function Badge({ tone = 'neutral', icon: Icon, lamp, className, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span
      className={cn(
        'inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium text-2xs',
        toneClass[tone],
        className,
      )}
      {...rest}
    >
      {lamp && <span className="size-1.5 rounded-full bg-current" />}
      {Icon && <Icon aria-hidden size={12} />}
      {children}
    </span>
  );
}
