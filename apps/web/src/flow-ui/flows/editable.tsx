import type { ReactNode } from 'react';
import { useEditor } from '../../session/store.ts';
import { cn } from '../../ui/cn.ts';

/** A column of controls, all disabled for someone who may only read the flow. */
export function Editable({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const readOnly = useEditor((state) => state.readOnly);
  return (
    <fieldset role="none" disabled={readOnly} className={cn('flex min-w-0 flex-col gap-4', className)}>
      {children}
    </fieldset>
  );
}
