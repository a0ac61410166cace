import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Input } from './input.tsx';
import { toast } from './toast.ts';

interface SettledInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onSettle: (value: string) => void;
  /** Why the text can't be taken, if it can't. */
  faultOf?: (text: string) => string | undefined;
}

/** For a value that means nothing while half typed, such as a name. It is taken on Enter or on leaving the field. */
export function SettledInput({ value, onSettle, faultOf, ...rest }: SettledInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const unsettled = useRef<string>(undefined);
  const type = (text?: string): void => {
    unsettled.current = text;
    setTyped(text);
  };
  const settle = (): void => {
    const text = unsettled.current?.trim();
    type(undefined);
    if (text === undefined || text === value) return;
    const fault = faultOf?.(text);
    if (fault) toast.error(fault);
    else onSettle(text);
  };
  // A field that is taken off the page while it has the focus gets no blur event.
  const settleOnLeaving = useEffectEvent(settle);
  useEffect(() => () => settleOnLeaving(), []);
  const invalid = typed !== undefined && typed.trim() !== value && faultOf?.(typed.trim()) !== undefined;
  return (
    <Input
      value={typed ?? value}
      spellCheck={false}
      aria-invalid={invalid}
      onChange={(event) => type(event.target.value)}
      onBlur={settle}
      onKeyDown={({ key, nativeEvent, metaKey, ctrlKey }) => {
        const saves = key === 's' && (metaKey || ctrlKey);
        if (saves || (key === 'Enter' && !nativeEvent.isComposing)) settle();
        if (key === 'Escape') type(undefined);
      }}
      {...rest}
    />
  );
}
