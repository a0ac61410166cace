import type { Delivery, Review, ReviewFilter, ReviewPage } from '@signalbox/contracts/reviews';
import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { api } from './client.ts';
import { useLiveQueries } from './live-queries.ts';
import { queryClient } from './query-client.ts';

export type Shelf = ReviewFilter['show'];

export function useReviews(show: Shelf): UseInfiniteQueryResult<InfiniteData<ReviewPage>> {
  return useInfiniteQuery({
    queryKey: ['reviews', 'list', show],
    queryFn: ({ pageParam }) => api.get('/reviews', { query: { show, cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  });
}

const UNDER_WAY: (Delivery['status'] | undefined)[] = ['undecided', 'due', 'sending'];

export function useReview(id: string): UseQueryResult<Review> {
  return useQuery({
    queryKey: ['reviews', 'one', id],
    queryFn: () => api.get('/reviews/:id', { params: { id } }),
    refetchInterval: ({ state }) => UNDER_WAY.includes(state.data?.delivery?.status) && 1000,
  });
}

/** Resolves once what is on screen has been read again. */
export function refreshReviews(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['reviews'] });
}

/** Keeps every review query current. False while the server can't be heard. */
export function useLiveReviews(): boolean {
  return useLiveQueries('reviews', '/reviews/feed');
}
