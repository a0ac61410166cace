import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import type { Box } from '../layout/box.ts';
import type { Positions } from '../layout/positions.ts';
import type { Entry } from '../steps/toolbar-entries.ts';
import type { Track, Tracks } from '../tracks/tracks.ts';

/** What a drag shows before it is let go. None of it is in the document, and it is empty between drags. */
export interface Motion {
  /** Where the steps and notes being moved are just now. */
  moved?: Positions;
  /** What the selection box holds so far. */
  boxed?: string[];
  /** The lines that follow the steps being moved. */
  tracks?: Tracks;
  /** What is being dragged from the toolbar. */
  entry?: Entry;
  /** The connection that a dragged step would be inserted into. */
  target?: string;
  /** The dragged steps would land in the frame `into` or, with none, outside every frame. */
  isAimed?: boolean;
  into?: string;
  /** The size that a frame is being given. */
  outline?: Box;
  /** Lines of no width, through steps that the dragged one is level with. */
  guides?: Box[];
  /** A connection being drawn, and the card that it would end on. */
  drawn?: { track: Track; over?: Box };
}

export const motionStore = sessionStore<Motion>(() => ({}));

/** Only the editor's canvas provides one. Nothing moves on a canvas that just shows a flow. */
export const MotionContext = createContext(createStore<Motion>(() => ({})));

export function useMotion<Part>(select: (motion: Motion) => Part): Part {
  return useStore(use(MotionContext), select);
}

export function endMotion(session: FlowSession): void {
  motionStore(session).setState({}, true);
}
