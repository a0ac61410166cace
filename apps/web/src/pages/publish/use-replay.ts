import type { Replay, StartReplay } from '@signalbox/contracts/replay';
import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { api } from '../../api/client.ts';

const POLL_MS = 300;

interface Replaying {
  replay?: Replay;
  error: Error | null;
  start(limit: number): void;
  cancel(): void;
}

/** Starts a replay at once and follows it. One that nobody is looking at any more is cancelled. */
export function useReplay(flowId: string, request: StartReplay): Replaying {
  const started = useMutation({
    meta: { inline: true },
    mutationFn: (limit: StartReplay['limit']) =>
      api.post('/flows/:id/replays', { params: { id: flowId }, body: { ...request, limit } }),
  });
  const id = started.data?.id;
  const progress = useQuery({
    queryKey: ['replay', id],
    queryFn: id === undefined ? skipToken : () => api.get('/replays/:id', { params: { id } }),
    refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS,
    refetchIntervalInBackground: true,
  });
  const cancelling = useMutation({
    mutationFn: (replayId: string) => api.delete('/replays/:id', { params: { id: replayId } }),
  });
  const replay = progress.data ?? started.data;
  const cancel = (): void => {
    if (replay?.status === 'running') cancelling.mutate(replay.id);
  };

  const onArriving = useEffectEvent(() => started.mutate(request.limit));
  const onLeaving = useEffectEvent(cancel);
  useEffect(() => {
    onArriving();
    return () => onLeaving();
  }, []);

  return { replay, error: started.error ?? progress.error, start: started.mutate, cancel };
}
