import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn.ts';
import { useFieldControl } from './field.tsx';
import { useSteadyCaret } from './use-steady-caret.ts';

export function Input({ className, ref, ...rest }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      ref={useSteadyCaret(rest.value, ref)}
      autoComplete="off"
      {...useFieldControl()}
      className={cn('control h-8', className)}
      {...rest}
    />
  );
}

export function Textarea({ className, ref, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      ref={useSteadyCaret(rest.value, ref)}
      {...useFieldControl()}
      className={cn('control field-sizing-content max-h-80 min-h-16 py-1.5', className)}
      {...rest}
    />
  );
}
