import type { ComponentProps, ReactNode } from 'react';
import { Input } from './input.tsx';
import { toast } from './toast.ts';
import { usePendingText } from './use-pending-text.ts';

interface SettledInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onSettle: (value: string) => void;
  /** Why the text can't be taken, if it can't. */
  faultOf?: (text: string) => string | undefined;
}

/** For a value that means nothing while half typed, such as a name. It is taken on Enter or on leaving the field. */
export function SettledInput({ value, onSettle, faultOf, ...rest }: SettledInputProps): ReactNode {
  const { typed, type, settle } = usePendingText((pending) => {
    const text = pending.trim();
    if (text === value) return true;
    const fault = faultOf?.(text);
    if (fault) toast.error(fault, { id: fault });
    else onSettle(text);
    return !fault;
  }, value);
  const invalid = typed !== undefined && typed.trim() !== value && faultOf?.(typed.trim()) !== undefined;
  return (
    <Input
      value={typed ?? value}
      spellCheck={false}
      aria-invalid={invalid}
      onChange={(event) => type(event.target.value)}
      onBlur={settle}
      onKeyDown={(event) => {
        const { key, nativeEvent, metaKey, ctrlKey } = event;
        const [enters, isShortcut] = [key === 'Enter' && !nativeEvent.isComposing, metaKey || ctrlKey];
        // Or the same press would answer a question that taking the text asks.
        if (enters && !isShortcut) event.preventDefault();
        if (enters || (key === 's' && isShortcut)) settle();
        if (key === 'Escape') type(undefined);
      }}
      {...rest}
    />
  );
}
