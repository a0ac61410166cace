import type { ReactNode } from 'react';
import { cn } from './cn.ts';

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Page({ title, description, actions, className, children }: PageProps): ReactNode {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <title>{`${title} · Signalbox`}</title>
      <div className={cn('mx-auto flex max-w-6xl flex-col gap-5 p-4 md:px-8 md:py-7', className)}>
        <header className="flex flex-wrap items-start justify-between gap-3">
          <div className="min-w-0">
            <h1 className="wrap-anywhere font-semibold text-xl tracking-tight">{title}</h1>
            {description && <p className="mt-0.5 max-w-2xl text-pretty text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
        {children}
      </div>
    </div>
  );
}
