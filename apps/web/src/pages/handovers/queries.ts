import type { Handover, HandoverFilter, HandoverPage, PersonsAct } from '@signalbox/contracts/handovers';
import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';

export type Shelf = HandoverFilter['show'];
export type HandoversQuery = UseInfiniteQueryResult<InfiniteData<HandoverPage>>;

export function useHandovers(show: Shelf): HandoversQuery {
  return useInfiniteQuery({
    queryKey: ['handovers', 'list', show],
    queryFn: ({ pageParam }) => api.get('/handovers', { query: { show, cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  });
}

export function useHandover(id: string): UseQueryResult<Handover> {
  return useQuery({ queryKey: ['handovers', 'one', id], queryFn: () => api.get('/handovers/:id', { params: { id } }) });
}

/** Settles once the screen shows what came of it, which may be that someone else was first. */
export function actOn(id: string, body: PersonsAct, idempotencyKey?: string): Promise<Handover> {
  return api
    .post('/handovers/:id/acts', { params: { id }, body, idempotencyKey })
    .finally(() => queryClient.invalidateQueries({ queryKey: ['handovers'] }));
}
