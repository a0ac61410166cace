import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn.ts';
import { useFieldControl } from './field.tsx';

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input autoComplete="off" {...useFieldControl()} className={cn('control h-8', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      {...useFieldControl()}
      className={cn('control field-sizing-content max-h-80 min-h-16 py-1.5', className)}
      {...rest}
    />
  );
}
