import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export const knowledgeBasesQuery = queryOptions({
  queryKey: ['knowledge'],
  queryFn: () => api.get('/knowledge'),
});

export const filesQuery = (slug: string) =>
  queryOptions({
    queryKey: ['knowledge', slug, 'files'],
    queryFn: () => api.get('/knowledge/:slug/files', { params: { slug } }),
  });

export const passagesQuery = (slug: string, query: string) =>
  queryOptions({
    queryKey: ['knowledge', slug, 'search', query],
    queryFn: () => api.get('/knowledge/:slug/search', { params: { slug }, query: { query } }),
    // Each search may be a request to a model.
    refetchOnWindowFocus: false,
  });

export const indexingQuery = queryOptions({
  queryKey: ['knowledge', { indexing: true }],
  queryFn: () => api.get('/indexing'),
  refetchInterval: ({ state }) =>
    state.data?.bases.some(({ passages, indexed }) => indexed < passages) ? 1500 : false,
});

export function reloadKnowledge(): Promise<void> {
  return queryClient.invalidateQueries(knowledgeBasesQuery);
}
