import type { Place } from '@signalbox/graph';
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { useEditor } from './store.ts';

/** A step or connection, and perhaps a field of it and characters in that field. */
export interface Spot {
  at: string;
  place?: Place;
  range?: { start: number; end: number };
}

/** The latest request to go somewhere. It stands while its step or connection stays selected. */
export const useFocus = create<{ spot?: Spot }>()(() => ({}));

/** Selects the spot's step or connection, brings it into view, and has its panel focus the field. */
export function goTo({ at, place, range }: Spot): void {
  useEditor.getState().select([at]);
  useFocus.setState({ spot: { at, place, range } });
}

/** After a click on a choice, puts the cursor in the field that it shows. Arrow keys stay among the choices. */
export function focusAfterClick(at: string, place: Place): void {
  if (!document.activeElement?.matches(':focus-visible')) useFocus.setState({ spot: { at, place } });
}

/**
 * Calls `onFocus` for each request that points at `place` in `at`, or inside it. A field that mounts later,
 * behind a tab or a lazy import, is called then.
 */
export function useFocusRequest(at: string, place: Place, onFocus: (spot: Spot) => void): void {
  const spot = useFocus((state) => state.spot);
  const mine = spot?.at === at && place.every((key, depth) => spot.place?.[depth] === key) ? spot : undefined;
  const honour = useEffectEvent(onFocus);
  useEffect(() => {
    if (mine) honour(mine);
  }, [mine]);
}

// After an edit the range is stale, and a field that mounts must not take the cursor from the one being typed in.
useEditor.subscribe(({ selection, flow }, before) => {
  if (selection !== before.selection || flow !== before.flow) useFocus.setState({ spot: undefined });
});
