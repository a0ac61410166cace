import { useEffect, useId } from 'react';
import { useSession } from '../../session/context.ts';
import { sessionStore } from '../../session/session-store.ts';

export type Tone =
  /** Ran, or was taken. */
  | 'lit'
  /** Is running now. */
  | 'active'
  | 'waiting'
  /** Cut off, as by a cancellation. */
  | 'stopped'
  | 'failed'
  /** Skipped, or beside the point. */
  | 'dim'
  /** Worth a look: undecided, never taken, not covered. */
  | 'warning'
  /** Pointed out, with nothing said of a run. */
  | 'marked'
  | 'added'
  | 'removed'
  | 'changed';

export interface Light {
  tone?: Tone;
  /** A few characters on the card or connection, such as a count. */
  badge?: string;
  /** What the badge or tone means, on hover and for screen readers. */
  hint?: string;
  /** From 0 to 1: how thick a connection is drawn. */
  weight?: number;
  /** From 0 to 1: how many of a For each's items have ended, and how many of all have failed. */
  done?: number;
  failed?: number;
  /** Its result is pinned. That has a badge of its own, as it shows beside whatever a run says of the step. */
  pin?: 'on' | 'off' | 'misfit';
  onBadgeClick?(): void;
}

export interface Lighting {
  /** By the id of a step or connection; `<id>.back` for a backward path. */
  lights: ReadonlyMap<string, Light>;
  /** Dims all that has no tone. */
  dimRest?: boolean;
}

/** The layers over the editor's canvas, oldest first. */
export const lightingStore = sessionStore<{ layers: { owner: string; lighting: Lighting }[] }>(() => ({ layers: [] }));

/** Lights the editor's canvas while the caller is mounted. Pass a memoised value, or `undefined` for none. */
export function useLighting(lighting: Lighting | undefined): void {
  const session = useSession();
  const owner = useId();
  useEffect(() => {
    if (!lighting) return;
    lightingStore(session).setState(({ layers }) => ({ layers: [...layers, { owner, lighting }] }));
    return () =>
      lightingStore(session).setState(({ layers }) => ({ layers: layers.filter((it) => it.owner !== owner) }));
  }, [session, owner, lighting]);
}

/** One lighting from several. Of those that dim the rest, only the newest counts: two paths at once read as one. */
export function blend(layers: Lighting[]): Lighting {
  const spotlight = layers.findLast((layer) => layer.dimRest);
  const lights = new Map<string, Light>();
  for (const layer of layers.filter((it) => !it.dimRest || it === spotlight)) {
    for (const [id, light] of layer.lights) lights.set(id, { ...lights.get(id), ...light });
  }
  return { lights, dimRest: spotlight !== undefined };
}
