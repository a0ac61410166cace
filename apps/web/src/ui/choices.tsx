import type { LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from './cn.ts';

interface ChoicesProps<T extends string, Extra> {
  label: string;
  value: T | undefined;
  onChange: (value: T) => void;
  options: readonly ({ value: T; label: string; icon?: LucideIcon; disabled?: boolean } & Extra)[];
  disabled?: boolean;
  className?: string;
}

/** One of a few short choices, side by side. */
export function Segmented<T extends string>({
  label,
  value,
  onChange,
  options,
  disabled,
  className,
}: ChoicesProps<T, unknown>): ReactNode {
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value ?? null}
      onValueChange={(chosen) => onChange(chosen as T)}
      disabled={disabled}
      className={cn('relative inline-flex gap-0.5 rounded-md border bg-sunken p-0.5', className)}
    >
      {options.map(({ value, label, icon: Icon, disabled }) => (
        <RadioGroup.Item
          key={value}
          value={value}
          disabled={disabled}
          className="inline-flex h-6 flex-auto items-center justify-center gap-1.5 whitespace-nowrap rounded px-2 font-medium text-muted text-xs enabled:hover:text-ink disabled:opacity-60 aria-checked:bg-raised aria-checked:text-ink aria-checked:shadow-card aria-checked:ring-1 aria-checked:ring-line"
        >
          {Icon && <Icon aria-hidden size={13} />}
          {label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

/** One of a few choices that each need a line of explanation. */
export function RadioCards<T extends string>({
  label,
  value,
  onChange,
  options,
  disabled,
  className,
}: ChoicesProps<T, { hint?: ReactNode; badge?: ReactNode }>): ReactNode {
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value ?? null}
      onValueChange={(chosen) => onChange(chosen as T)}
      disabled={disabled}
      className={cn('relative grid gap-1.5', className)}
    >
      {options.map(({ value, label, icon: Icon, disabled, hint, badge }) => (
        <RadioGroup.Item
          key={value}
          value={value}
          disabled={disabled}
          className="group flex items-start gap-2 rounded-lg border bg-surface px-2.5 py-2 text-left enabled:hover:border-line-strong disabled:opacity-60 aria-checked:border-accent! aria-checked:bg-accent-soft"
        >
          <span className="mt-0.75 size-3.5 shrink-0 rounded-full border border-wire bg-surface group-aria-checked:border-4 group-aria-checked:border-accent" />
          <span className="min-w-0 flex-1">
            <span className="flex flex-wrap items-center gap-x-1.5 font-medium">
              {Icon && <Icon aria-hidden size={14} />}
              {label} {badge}
            </span>
            {hint && <span className="block text-muted text-xs">{hint}</span>}
          </span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
