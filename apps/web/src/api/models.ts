import type { ModelSettings, Models } from '@signalbox/contracts/models';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const modelsQuery = queryOptions({
  queryKey: ['models'],
  queryFn: () => api.get<Models>('/models'),
  staleTime: 60_000,
});

export const modelSettingsQuery = queryOptions({
  queryKey: ['models', 'settings'],
  queryFn: () => api.get<ModelSettings>('/models/settings'),
});
