import type { KnowledgeBase } from '@signalbox/contracts/knowledge';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../api/client.ts';

export const knowledgeBasesQuery = queryOptions({
  queryKey: ['knowledge'],
  queryFn: () => api.get<KnowledgeBase[]>('/knowledge'),
});
