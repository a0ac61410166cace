import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { create } from 'zustand';
import { toast } from './toast.ts';

export interface TypedAhead {
  /** What was typed before the search could be drawn. */
  typedAhead: string;
}

interface LateSearch<Props> {
  load(): void;
  Search(props: Props & { onCancel(): void }): ReactNode;
}

/** A search box whose code loads after the first picture. Keys that beat it are kept for it, and run no shortcut. */
export function lateSearch<Props>(fetchCode: () => Promise<ComponentType<Props & TypedAhead>>): LateSearch<Props> {
  const useCode = create<{ Box?: ComponentType<Props & TypedAhead> }>()(() => ({}));
  const load = async (): Promise<void> => useCode.setState({ Box: await fetchCode() });

  function Search(props: Props & { onCancel(): void }): ReactNode {
    const { Box } = useCode();
    const [typed, setTyped] = useState('');
    const cancel = useEffectEvent(props.onCancel);
    useEffect(() => {
      if (Box) return;
      load().catch(() => {
        cancel();
        toast.warning('The search could not be loaded. Reload the page once the server is back.');
      });
    }, [Box]);
    useLayoutEffect(() => {
      if (Box) return;
      const keep = (event: KeyboardEvent): void => {
        event.stopPropagation();
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        if (event.key === 'Escape') cancel();
        else if (event.key === 'Backspace') setTyped((text) => text.slice(0, -1));
        else if (event.key.length === 1) setTyped((text) => text + event.key);
      };
      addEventListener('keydown', keep, true);
      return () => removeEventListener('keydown', keep, true);
    }, [Box]);
    return Box && <Box {...props} typedAhead={typed} />;
  }

  // Whoever opens it is told of a failure.
  return { load: () => void load().catch(() => {}), Search };
}

/** For a search's `onOpenAutoFocus`. The usual focus selects the text, and the next key would replace it. */
export function focusSearch(event: Event): void {
  event.preventDefault();
  const input = (event.target as HTMLElement).querySelector('input');
  input?.focus({ preventScroll: true });
  input?.setSelectionRange(input.value.length, input.value.length);
}
