import { type FeedMessage, withPiece } from '@signalbox/contracts/feed';
import type { LogEntry } from '@signalbox/contracts/run-log';
import type { RunSummary } from '@signalbox/contracts/runs';

export interface FeedState {
  run?: RunSummary;
  entries: LogEntry[];
  /** Model text so far, by call. */
  streams: ReadonlyMap<string, string>;
}

export const EMPTY_FEED: FeedState = { entries: [], streams: new Map() };

export function lastSeq({ entries }: FeedState): number {
  return entries.at(-1)?.seq ?? 0;
}

export function withMessage(state: FeedState, message: FeedMessage): FeedState {
  if (message.type === 'run') return { ...state, run: message.run };
  if (message.type === 'text') {
    const text = withPiece(state.streams.get(message.call) ?? '', message);
    return { ...state, streams: new Map(state.streams).set(message.call, text) };
  }
  const fresh = message.entries.filter(({ seq }) => seq > lastSeq(state));
  return fresh.length > 0 ? { ...state, entries: state.entries.concat(fresh) } : state;
}
