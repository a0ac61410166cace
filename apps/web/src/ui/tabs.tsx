import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from './cn.ts';

export const Tabs = Radix.Root;

export function TabList({ className, ...rest }: Radix.TabsListProps): ReactNode {
  return <Radix.List className={cn('flex shrink-0 items-center gap-2 border-b', className)} {...rest} />;
}

export function Tab({ className, ...rest }: Radix.TabsTriggerProps): ReactNode {
  return (
    <Radix.Trigger
      className={cn(
        '-mb-px inline-flex h-9 px-1 items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:text-ink',
        className,
      )}
      {...rest}
    />
  );
}

export function TabPanel({ className, ...rest }: Radix.TabsContentProps): ReactNode {
  return <Radix.Content className={cn('min-h-0 -outline-offset-2', className)} {...rest} />;
}
