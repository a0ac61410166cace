import type { GatewayAgent, GatewaySettings, RecentRequest } from '@signalbox/contracts/gateway';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

export const gatewayAgentsQuery = queryOptions({
  queryKey: ['gateway', 'agents'],
  queryFn: () => api.get<GatewayAgent[]>('/gateway/agents'),
});

export const recentRequestsQuery = queryOptions({
  queryKey: ['gateway', 'requests'],
  queryFn: () => api.get<RecentRequest[]>('/gateway/requests'),
});

export const gatewaySettingsQuery = queryOptions({
  queryKey: ['gateway', 'settings'],
  queryFn: () => api.get<GatewaySettings>('/gateway/settings'),
});
