import { type ComponentType, createContext } from 'react';
import type { Direction } from '../layout/box.ts';
import type { Card } from '../scene/cards.ts';
import type { Wire } from '../scene/wires.ts';
import type { Track } from '../tracks/tracks.ts';

/** What the editor adds to the drawing. A canvas that only shows a flow has none of it. */
export interface Extras {
  Handles?: ComponentType<{ card: Card; direction: Direction; awake: boolean }>;
  FrameControls?: ComponentType<{ card: Card }>;
  WireEnds?: ComponentType<{ wire: Wire; track: Track }>;
  NoteField?: ComponentType<{ id: string }>;
  onTroubleClick?(id: string): void;
}

export const ExtrasContext = createContext<Extras>({});

/** Seen from so far off that small print can't be read, and so isn't drawn. */
export const DistantContext = createContext(false);
