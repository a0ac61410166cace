import type { RunEvent } from '@signalbox/engine';
import { useSessionStore } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';

export type RunTab = 'preview' | 'chat';

/** A run made in the browser from a script: a test's, or one that shows a problem. */
export interface Playback {
  title: string;
  events: RunEvent[];
}

interface Shown {
  /** The id of the stored run in each tab. */
  preview?: string;
  chat?: string;
  playback?: Playback;
  breakpoints?: string[];
}

const storageKeyOf = ({ state }: FlowSession): string => `signalbox.shown-runs.${state.flowId}`;

/** It outlasts a reload, so that a run that is under way is picked up again. */
const shownStore = sessionStore<Shown>(
  (session) => JSON.parse(sessionStorage.getItem(storageKeyOf(session)) ?? '{}'),
  (store, session) => {
    store.subscribe(({ playback: _, ...kept }) => sessionStorage.setItem(storageKeyOf(session), JSON.stringify(kept)));
    // Someone else may still be naming a step that has a breakpoint here.
    session.subscribe(({ flow, renamed }, before) => {
      const { breakpoints } = store.getState();
      if (flow !== before.flow && breakpoints?.some((id) => renamed.has(id)))
        store.setState({ breakpoints: breakpoints.map((id) => renamed.get(id) ?? id) });
    });
  },
);

/** What the open flow's Preview and Chat tabs show. */
export function useShown(): Shown {
  return useSessionStore(shownStore);
}

export function show(session: FlowSession, change: Shown): void {
  shownStore(session).setState(change);
}

export function shownNow(session: FlowSession): Shown {
  return shownStore(session).getState();
}
