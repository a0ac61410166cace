import { useQuery } from '@tanstack/react-query';
import { api } from './client.ts';

/** How many reviews wait for this person. The inbox keeps it current while that is open. */
export function useWaitingReviews(): number {
  const queryFn = async (): Promise<number> => (await api.get('/reviews')).pending;
  return useQuery({ queryKey: ['reviews', 'waiting'], queryFn, refetchInterval: 30_000 }).data ?? 0;
}
