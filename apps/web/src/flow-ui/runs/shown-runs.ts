import type { RunEvent } from '@signalbox/engine';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { useEditor } from '../../session/store.ts';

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

/** By flow. It outlasts a reload, so that a run that is under way is picked up again. */
const useShownByFlow = create<Record<string, Shown>>()(
  persist(() => ({}), {
    name: 'signalbox.shown-runs',
    storage: createJSONStorage(() => sessionStorage, {
      replacer: (key, value) => (key === 'playback' ? undefined : value),
    }),
  }),
);

const NOTHING: Shown = {};

/** What the open flow's Preview and Chat tabs show. */
export function useShown(): Shown {
  const flowId = useEditor((editor) => editor.flowId);
  return useShownByFlow((byFlow) => byFlow[flowId] ?? NOTHING);
}

export function show(change: Shown, flowId = useEditor.getState().flowId): void {
  useShownByFlow.setState((byFlow) => ({ [flowId]: { ...byFlow[flowId], ...change } }));
}

export function shownNow(): Shown {
  return useShownByFlow.getState()[useEditor.getState().flowId] ?? NOTHING;
}
