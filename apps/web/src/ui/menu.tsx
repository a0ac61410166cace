import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { cn } from './cn.ts';
import { Kbd } from './kbd.tsx';

interface MenuProps extends DropdownMenu.DropdownMenuContentProps {
  trigger: ReactElement;
}

export function Menu({ trigger, className, ...rest }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className={cn('floating max-h-(--radix-popper-available-height) min-w-48 overflow-y-auto p-1', className)}
          {...rest}
        />
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps extends DropdownMenu.DropdownMenuItemProps {
  icon?: LucideIcon;
  shortcut?: string;
  danger?: boolean;
  checked?: boolean;
}

export function MenuItem({
  icon: Icon,
  shortcut,
  danger,
  checked,
  className,
  children,
  ...rest
}: MenuItemProps): ReactNode {
  const choice = checked === undefined ? {} : { role: 'menuitemradio', 'aria-checked': checked };
  return (
    <DropdownMenu.Item className={cn('menu-row', danger && 'text-failed', className)} {...choice} {...rest}>
      {Icon && <Icon aria-hidden size={14} className={cn(!danger && 'text-muted')} />}
      <span className="min-w-0 flex-1">{children}</span>
      {shortcut && <Kbd keys={shortcut} />}
      {checked && <Check aria-hidden size={14} />}
    </DropdownMenu.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <DropdownMenu.Label className="px-2 py-1 text-faint text-xs">{children}</DropdownMenu.Label>;
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1 my-1 h-px bg-line" />;
}
