import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const gatewayAgentsQuery = queryOptions({
  queryKey: ['gateway', 'agents'],
  queryFn: () => api.get('/gateway/agents'),
});

export const recentRequestsQuery = queryOptions({
  queryKey: ['gateway', 'requests'],
  queryFn: () => api.get('/gateway/requests'),
});

export const gatewaySettingsQuery = queryOptions({
  queryKey: ['gateway', 'settings'],
  queryFn: () => api.get('/gateway/settings'),
});
