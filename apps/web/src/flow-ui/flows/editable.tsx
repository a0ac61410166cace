import type { ReactNode } from 'react';
import { useSessionState } from '../../session/context.ts';
import { cn } from '../../ui/cn.ts';

/** A column of controls, all disabled for someone who may only read the flow. */
export function Editable({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const readOnly = useSessionState((state) => state.readOnly);
  return (
    <fieldset role="none" disabled={readOnly} className={cn('flex min-w-0 flex-col gap-4', className)}>
      {children}
    </fieldset>
  );
}
