import type { LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from './cn.ts';

interface SegmentedProps<T extends string> {
  label: string;
  value: T | undefined;
  onChange: (value: T) => void;
  options: readonly { value: T; label: string; icon?: LucideIcon; disabled?: boolean }[];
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
}: SegmentedProps<T>): ReactNode {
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
