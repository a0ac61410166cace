import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { mergeTexts } from './text-change.ts';

interface PendingText {
  /** Absent while nothing waits to be taken. */
  typed: string | undefined;
  type(text: string | undefined): void;
  settle(): void;
}

/**
 * Text that is taken when its field is left, and not at each key. That includes the field's being taken off the page
 * and the page's being reloaded, neither of which gives a blur event. Text that `take` refuses stays in the field.
 * If `stored`, the text that is being replaced, changes meanwhile, that change is merged into what was typed.
 */
export function usePendingText(take: (text: string) => boolean, stored = ''): PendingText {
  const [typed, setTyped] = useState<string>();
  const pending = useRef<string>(undefined);
  const type = (text: string | undefined): void => {
    pending.current = text;
    setTyped(text);
  };
  const base = useRef(stored);
  useLayoutEffect(() => {
    if (pending.current !== undefined) {
      pending.current = mergeTexts(base.current, pending.current, stored);
      setTyped(pending.current);
    }
    base.current = stored;
  }, [stored]);
  const settle = (): void => {
    const text = pending.current;
    type(undefined);
    if (text !== undefined && !take(text)) type(text);
  };
  const settleOnLeaving = useEffectEvent(settle);
  useEffect(() => {
    const onUnload = (event: Event): void => {
      if (!pending.current) return;
      settleOnLeaving();
      // It may have been refused, or be waiting for an answer or a request.
      event.preventDefault();
    };
    addEventListener('beforeunload', onUnload);
    return () => {
      removeEventListener('beforeunload', onUnload);
      settleOnLeaving();
    };
  }, []);
  return { typed, type, settle };
}
