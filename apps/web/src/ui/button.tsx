import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn.ts';
import { Tooltip } from './tooltip.tsx';

const variants = {
  primary: 'bg-ink text-inverse shadow-card hover:bg-ink/85',
  secondary: 'border border-line-strong bg-surface text-ink shadow-card hover:bg-hover',
  ghost:
    'text-muted hover:bg-hover hover:text-ink aria-expanded:bg-hover aria-pressed:bg-accent-soft aria-pressed:text-accent',
  danger: 'bg-failed text-inverse shadow-card hover:bg-failed/90',
};

const sizes = { sm: 'h-7 px-2 text-xs', md: 'h-8 px-3 text-sm' };

interface Look {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = 'secondary', size = 'md' }: Look = {}): string {
  return cn(
    'inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium',
    'disabled:pointer-events-none disabled:opacity-50 aria-disabled:opacity-60',
    variants[variant],
    sizes[size],
  );
}

interface ButtonProps extends ComponentProps<'button'>, Look {
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({ variant, size, icon, busy, onClick, className, children, ...rest }: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      // Not `disabled` while busy, which would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={cn(buttonClass({ variant, size }), className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={14} className={cn(busy && 'animate-spin')} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
}

export function IconButton({
  label,
  shortcut,
  variant = 'ghost',
  size = 'sm',
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <Button
        aria-label={label}
        variant={variant}
        size={size}
        className={cn('aspect-square px-0', className)}
        {...rest}
      />
    </Tooltip>
  );
}
