import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from './cn.ts';
import { type Tone, toneClass } from './tones.ts';

const icons: Partial<Record<Tone, LucideIcon>> = { passed: CircleCheck, undecided: TriangleAlert, failed: CircleAlert };

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Callout({ tone = 'neutral', icon, title, actions, className, children }: CalloutProps): ReactNode {
  const Icon = icon ?? icons[tone] ?? Info;
  return (
    <div
      role={tone === 'failed' ? 'alert' : undefined}
      className={cn('flex gap-2 rounded-lg px-3 py-2', toneClass[tone], className)}
    >
      <Icon aria-hidden size={14} className="mt-0.75" />
      <div className="wrap-anywhere min-w-0 flex-1 text-ink">
        {title && <p className="font-medium">{title}</p>}
        {children}
        {actions && <div className="mt-2 mb-0.5 flex flex-wrap gap-1.5">{actions}</div>}
      </div>
    </div>
  );
}
