import { create } from 'zustand';
import type { Entry } from './palette-entries.ts';

interface PaletteState {
  shown?: 'palette' | 'shortcuts';
  /** The scratchpad key whose writers and readers the palette lists. */
  key?: string;
  /** Set while a flow is open, so that other screens need not load the editor's code. */
  flowEntries?: (key: string | undefined) => Entry[];
}

export const usePalette = create<PaletteState>()(() => ({}));

export function showPalette(shown: 'palette' | 'shortcuts' | undefined): void {
  usePalette.setState({ shown, key: undefined });
}

export function showKey(key: string): void {
  usePalette.setState({ shown: 'palette', key });
}
