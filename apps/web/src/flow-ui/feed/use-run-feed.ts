import type { FeedMessage } from '@signalbox/contracts/feed';
import { hasEnded, type RunEvents } from '@signalbox/contracts/runs';
import { skipToken, useQuery } from '@tanstack/react-query';
import { startTransition, useEffect, useMemo, useState } from 'react';
import { api } from '../../api/client.ts';
import { listen } from '../../api/socket.ts';
import { extendTrace, type TimedEvent, type Trace, traceOf } from '../runs/trace.ts';
import { EMPTY_FEED, type FeedState, lastSeq, withMessage } from './feed-state.ts';

export interface RunFeed extends Pick<FeedState, 'run' | 'streams'> {
  /** Absent until the run has been loaded. */
  trace?: Trace;
  reconnecting: boolean;
  error: Error | null;
  retry(): void;
}

/** Loads a run, and follows it until it ends. A socket that drops asks for what came after its last entry. */
export function useRunFeed(runId: string | undefined): RunFeed {
  const { data, error, refetch } = useQuery({
    queryKey: ['run', runId, 'events'],
    queryFn:
      runId === undefined ? skipToken : ({ signal }) => api.get('/runs/:runId/events', { params: { runId }, signal }),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const [live, setLive] = useState<{ from: RunEvents; state: FeedState }>();
  const [dropped, setDropped] = useState<RunEvents>();

  useEffect(() => {
    if (!data || hasEnded(data.run.status)) return;
    let state: FeedState = { ...EMPTY_FEED, ...data };
    const stop = listen<FeedMessage>(() => `/runs/${data.run.id}/feed?after=${lastSeq(state)}`, {
      onConnected: (connected) => setDropped(connected ? undefined : data),
      onMessage: (message) => {
        state = withMessage(state, message);
        // As a transition, a burst of messages is drawn once and never holds up typing.
        startTransition(() => setLive({ from: data, state }));
        if (message.type === 'run' && hasEnded(message.run.status)) stop();
      },
    });
    return stop;
  }, [data]);

  const { run, entries, streams } = live && live.from === data ? live.state : { ...EMPTY_FEED, ...data };
  const loaded = data !== undefined;
  const traceFor = useMemo(() => data && growingTrace(), [data]);
  const trace = traceFor?.(entries);
  return { run, trace, streams, reconnecting: loaded && dropped === data, error, retry: () => void refetch() };
}

/** A run's entries only grow, so each is folded once. A render that lags behind is given the newer trace. */
function growingTrace(): (entries: TimedEvent[]) => Trace {
  let trace = traceOf([]);
  return (entries) => {
    if (entries.length > trace.events.length) trace = extendTrace(trace, entries);
    return trace;
  };
}
