import { placesOfItems } from '@signalbox/graph';
import { useEffect } from 'react';
import { useSession, useSessionStore } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import type { Trace } from './trace.ts';

/** Where the values that the editor shows come from. */
export interface RunsSeen {
  /** The latest preview or chat of the whole flow, since the editor was opened. */
  latest?: Trace;
  /** That, or a later run of one step. */
  followed?: Trace;
  /** The id of a run to go by in its place. */
  chosen?: string;
  /** That run, or while there is no `latest`, the newest preview that the server has. */
  stored?: Trace;
  /** By step, the runs of that step alone that were made since. */
  alone: ReadonlyMap<string, Trace>;
  /** By For each, the item whose values are shown. */
  items: ReadonlyMap<string, number>;
  /** By step, which of its visits is shown, from 0. */
  visits: ReadonlyMap<string, number>;
}

export const NOTHING_PICKED = { alone: new Map(), items: new Map(), visits: new Map() } satisfies RunsSeen;

export const runsSeenStore = sessionStore<RunsSeen>(() => NOTHING_PICKED);

/** The open flow's latest preview or chat. */
export function useLatestTrace(): Trace | undefined {
  return useSessionStore(runsSeenStore, (seen) => seen.latest);
}

export function useAsLatestTrace(trace: Trace | undefined): void {
  const session = useSession();
  useEffect(() => {
    if (trace) runsSeenStore(session).setState((seen) => ({ ...withTrace(seen, trace), followed: trace }));
  }, [session, trace]);
}

/** A run that pauses in a For each brings up the item that it paused in. */
export function withTrace({ latest, alone, items }: RunsSeen, trace: Trace): Partial<RunsSeen> {
  const { start, pausedAt = '' } = trace;
  if (start?.given) return { alone: new Map(alone).set(start.start, trace) };
  const paused = placesOfItems(pausedAt);
  if (latest?.start !== start) return { ...NOTHING_PICKED, latest: trace, chosen: undefined, items: new Map(paused) };
  const hasPaused = paused.length > 0 && pausedAt !== latest?.pausedAt;
  return hasPaused ? { latest: trace, items: new Map([...items, ...paused]), visits: new Map() } : { latest: trace };
}

/** With no id, goes back to the latest preview. */
export function chooseRun(session: FlowSession, chosen: string | undefined): void {
  runsSeenStore(session).setState({ ...NOTHING_PICKED, chosen, stored: undefined });
}

/** What steps in its body gave when they ran alone was for another item, and is dropped. */
export function chooseItem(session: FlowSession, eachId: string, index: number): void {
  const { shape } = session.state;
  runsSeenStore(session).setState(({ items, alone }) => ({
    items: new Map(items).set(eachId, index),
    visits: new Map(),
    alone: new Map([...alone].filter(([id]) => id === eachId || !shape.node(id)?.parent)),
  }));
}

export function chooseVisit(session: FlowSession, stepId: string, visit: number): void {
  runsSeenStore(session).setState(({ visits }) => ({ visits: new Map(visits).set(stepId, visit) }));
}
