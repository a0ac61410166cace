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
    queryFn: async () => (await api.get('/knowledge/:slug/search', { params: { slug }, query: { query } })).passages,
  });

export function reloadKnowledge(): Promise<void> {
  return queryClient.invalidateQueries(knowledgeBasesQuery);
}
