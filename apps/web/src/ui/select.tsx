import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn.ts';
import { useFieldControl } from './field.tsx';

interface SelectProps<T extends string> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: T | undefined;
  onChange: (value: T) => void;
  options: readonly { value: T; label: string; disabled?: boolean }[];
  placeholder?: string;
}

/** The browser's own list, which is the best one on a phone and with a screen reader. */
export function Select<T extends string>({
  value,
  onChange,
  options,
  placeholder = 'Choose…',
  className,
  ...rest
}: SelectProps<T>): ReactNode {
  const listed = options.some((option) => option.value === value);
  return (
    <div className={cn('relative h-8 min-w-0', className)}>
      <select
        {...useFieldControl()}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value as T)}
        className={cn('control h-full appearance-none truncate pr-7', !listed && 'text-faint')}
        {...rest}
      >
        {!listed && (
          <option value={value ?? ''} disabled>
            {value || placeholder}
          </option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled} className="text-ink">
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown
        aria-hidden
        size={14}
        className="pointer-events-none absolute inset-y-0 right-2 my-auto text-faint"
      />
    </div>
  );
}
