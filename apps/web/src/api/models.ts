import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export const modelsQuery = queryOptions({
  queryKey: ['models'],
  queryFn: () => api.get('/models'),
  staleTime: 60_000,
});

export const providersQuery = queryOptions({
  queryKey: ['models', 'providers'],
  queryFn: () => api.get('/models/providers'),
});

export const modelsOfQuery = (name: string) =>
  queryOptions({
    queryKey: ['models', 'of', name],
    queryFn: () => api.get('/models/providers/:name/models', { params: { name } }),
    staleTime: 60_000,
  });

export const speechModelsQuery = queryOptions({
  queryKey: ['models', 'speech'],
  queryFn: () => api.get('/models/speech'),
});

/** The providers and their models both. */
export function reloadModels(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: modelsQuery.queryKey });
}
