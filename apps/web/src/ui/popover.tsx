import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { cn } from './cn.ts';

interface PopoverProps extends Radix.PopoverContentProps, Pick<Radix.PopoverProps, 'open' | 'onOpenChange'> {
  trigger: ReactElement;
  label: string;
}

export function Popover({ trigger, label, open, onOpenChange, className, ...rest }: PopoverProps): ReactNode {
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className={cn('floating max-h-(--radix-popper-available-height) w-72 overflow-y-auto p-3', className)}
          {...rest}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
