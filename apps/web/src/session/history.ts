import type { Flow } from '@signalbox/graph';

/** The flow as it was on the far side of a named edit. Flows share what didn't change, so these are cheap. */
export interface Moment {
  name: string;
  flow: Flow;
  selection: string[];
}

export interface History {
  past: Moment[];
  future: Moment[];
  /** The run of typing that the next edit may join. */
  burst?: { key: string; at: number };
}

export const NO_HISTORY: History = { past: [], future: [] };

const UNDO_STEPS = 500;
const TYPING_PAUSE_MS = 1_500;

/** Records an edit made at `before`. Edits with one `key` and no pause between them are one undo step. */
export function record(history: History, before: Moment, key?: string): History {
  const at = Date.now();
  const { burst, past } = history;
  const joins = burst !== undefined && burst.key === key && at - burst.at < TYPING_PAUSE_MS;
  return {
    past: joins ? past : [...past.slice(1 - UNDO_STEPS), before],
    future: [],
    burst: key === undefined ? undefined : { key, at },
  };
}

/** One step into the `past` (undo) or the `future` (redo), if there is one. */
export function travel(
  { past, future }: History,
  direction: 'past' | 'future',
  now: Omit<Moment, 'name'>,
): { history: History; to: Moment } | undefined {
  const to = (direction === 'past' ? past : future).at(-1);
  if (!to) return undefined;
  const left = { name: to.name, flow: now.flow, selection: now.selection };
  return direction === 'past'
    ? { to, history: { past: past.slice(0, -1), future: [...future, left] } }
    : { to, history: { past: [...past, left], future: future.slice(0, -1) } };
}
