import type { KnowledgeBase, KnowledgeFile, Passage } from '@signalbox/contracts/knowledge';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export const knowledgeBasesQuery = queryOptions({
  queryKey: ['knowledge'],
  queryFn: () => api.get<KnowledgeBase[]>('/knowledge'),
});

export const filesQuery = (slug: string) =>
  queryOptions({
    queryKey: ['knowledge', slug, 'files'],
    queryFn: () => api.get<KnowledgeFile[]>(`/knowledge/${slug}/files`),
  });

export const passagesQuery = (slug: string, query: string) =>
  queryOptions({
    queryKey: ['knowledge', slug, 'search', query],
    queryFn: async () => (await api.get<{ passages: Passage[] }>(`/knowledge/${slug}/search`, { query })).passages,
  });

export function reloadKnowledge(): Promise<void> {
  return queryClient.invalidateQueries(knowledgeBasesQuery);
}
