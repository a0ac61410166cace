import { X } from 'lucide-react';
import { type ReactNode, use, useMemo } from 'react';
import { IconButton } from './button.tsx';
import { cn } from './cn.ts';
import { PanelAdditions } from './panel-additions.ts';

interface PanelProps {
  /** The panel's name for screen readers. */
  label: string;
  title: ReactNode;
  actions?: ReactNode;
  footer?: ReactNode;
  onClose?: () => void;
  className?: string;
  children: ReactNode;
}

/** A side panel. It fills the box that it is given, and its body scrolls. */
export function Panel({ label, title, actions, footer, onClose, className, children }: PanelProps): ReactNode {
  const { header, overlay } = use(PanelAdditions);
  const closer = useMemo(() => onClose && <IconButton icon={X} label="Close panel" onClick={onClose} />, [onClose]);
  return (
    <section aria-label={label} className="flex h-full min-h-0 min-w-0 flex-1 flex-col bg-surface">
      <header className="flex h-11 shrink-0 items-center gap-0.5 border-b pr-2 pl-4">
        <h2 className="flex min-w-0 flex-1 items-center gap-2 overflow-hidden whitespace-nowrap font-semibold">
          {title}
        </h2>
        {header}
        {actions}
        {closer}
      </header>
      <div
        data-scroller
        className={cn('relative flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto p-4 *:shrink-0', className)}
      >
        {children}
        {overlay}
      </div>
      {footer && (
        <footer className="flex shrink-0 items-center justify-end gap-2 border-t px-4 py-2.5">{footer}</footer>
      )}
    </section>
  );
}
