import type { Delivery, Review, ReviewFeedMessage, ReviewFilter, ReviewPage } from '@signalbox/contracts/reviews';
import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';
import { listen } from './socket.ts';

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
  const [isConnected, setConnected] = useState(true);
  useEffect(() => {
    let reading = Promise.resolve();
    let isQueued = false;
    // One read after another: a read that is under way may be older than the change, and a burst needs only one more.
    const onMessage = (): void => {
      if (isQueued) return;
      isQueued = true;
      reading = reading.then(async () => {
        await queryClient.invalidateQueries(
          { queryKey: ['reviews'], fetchStatus: 'fetching' },
          { cancelRefetch: false },
        );
        isQueued = false;
        await refreshReviews();
      });
    };
    return listen<ReviewFeedMessage>(() => '/reviews/feed', { onMessage, onConnected: setConnected });
  }, []);
  return isConnected;
}
