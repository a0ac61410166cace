import { create } from 'zustand';

/** What is open over the page: the palette, the palette on one scratchpad key, or the shortcut sheet. */
export const usePalette = create<{ shown?: 'palette' | 'shortcuts'; key?: string }>()(() => ({}));

export function showPalette(shown: 'palette' | 'shortcuts' | undefined): void {
  usePalette.setState({ shown, key: undefined });
}

export function showKey(key: string): void {
  usePalette.setState({ shown: 'palette', key });
}
