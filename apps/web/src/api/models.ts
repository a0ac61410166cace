import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const modelsQuery = queryOptions({
  queryKey: ['models'],
  queryFn: () => api.get('/models'),
  staleTime: 60_000,
});

export const modelSettingsQuery = queryOptions({
  queryKey: ['models', 'settings'],
  queryFn: () => api.get('/models/settings'),
});
