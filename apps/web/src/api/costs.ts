import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

const REFRESH_MS = 10_000;

/** Under the models' key, as a provider's change alters which have no price. */
export const pricesQuery = queryOptions({ queryKey: ['models', 'prices'], queryFn: () => api.get('/models/prices') });

export const spendingQuery = queryOptions({
  queryKey: ['spending'],
  queryFn: () => api.get('/spending'),
  refetchInterval: REFRESH_MS,
});

export const flowSpendingQuery = (id: string) =>
  queryOptions({
    queryKey: ['spending', id],
    queryFn: () => api.get('/flows/:id/spending', { params: { id } }),
    refetchInterval: REFRESH_MS,
  });

export function reloadSpending(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: spendingQuery.queryKey });
}
