import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '../../ui/cn.ts';

export interface KindOption<Kind> {
  value: Kind;
  label: string;
  cost: string;
  usesModel?: boolean;
}

interface KindPickerProps<Kind> {
  label: string;
  value: Kind;
  options: KindOption<Kind>[];
  onChange: (kind: Kind) => void;
  className?: string;
}

/** Ways to decide, side by side, each with what it costs. */
export function KindPicker<Kind extends string>({
  label,
  value,
  options,
  onChange,
  className,
}: KindPickerProps<Kind>): ReactNode {
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value}
      onValueChange={(kind) => onChange(kind as Kind)}
      className={cn('relative grid auto-cols-fr grid-flow-col gap-1.5', className)}
    >
      {options.map((option) => (
        <RadioGroup.Item
          key={option.value}
          value={option.value}
          className="flex flex-col rounded-lg border bg-surface px-2 py-1.5 text-left enabled:hover:border-line-strong aria-checked:border-accent! aria-checked:bg-accent-soft"
        >
          <span className="font-medium text-xs">{option.label}</span>{' '}
          <span className={cn('text-2xs', option.usesModel ? 'text-model' : 'text-free')}>{option.cost}</span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
