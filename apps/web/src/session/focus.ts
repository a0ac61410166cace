import { isInOutputs, type Place } from '@signalbox/graph';
import { useEffect, useEffectEvent } from 'react';
import { useSessionStore } from './context.ts';
import { openPanel } from './panes.ts';
import type { FlowSession } from './session.ts';
import { sessionStore } from './session-store.ts';

/** A step or connection, and perhaps a field of it and characters in that field. */
export interface FocusTarget {
  at: string;
  place?: Place;
  range?: { start: number; end: number };
}

/** The latest request to go somewhere. It stands while its step or connection stays selected. */
export const focusStore = sessionStore<{ target?: FocusTarget }>(
  () => ({}),
  (store, session) =>
    // After an edit the range is stale, and a field that mounts must not take the cursor from the one being typed in.
    session.subscribe(({ selection, flow, origin }, before) => {
      const isEdited = flow !== before.flow && origin !== 'remote';
      if (selection !== before.selection || isEdited) store.setState({ target: undefined });
    }),
);

/** Selects the target's step or connection, brings it into view, and has its panel focus the field. */
export function goTo(session: FlowSession, { at, place, range }: FocusTarget): void {
  if (isInOutputs(place)) openPanel(session, 'settings');
  else session.select([at]);
  focusStore(session).setState({ target: { at, place, range } });
}

/** After a click on a choice, puts the cursor in the field that it shows. Arrow keys stay among the choices. */
export function focusAfterClick(session: FlowSession, at: string, place: Place): void {
  if (!document.activeElement?.matches(':focus-visible')) focusStore(session).setState({ target: { at, place } });
}

/**
 * Calls `onFocus` for each request that points at `place` in `at`, or inside it. A field that mounts later,
 * behind a tab or a lazy import, is called then.
 */
export function useFocusRequest(at: string, place: Place, onFocus: (target: FocusTarget) => void): void {
  const target = useSessionStore(focusStore, (state) => state.target);
  const mine = target?.at === at && place.every((key, depth) => target.place?.[depth] === key) ? target : undefined;
  const honour = useEffectEvent(onFocus);
  useEffect(() => {
    if (mine) honour(mine);
  }, [mine]);
}
