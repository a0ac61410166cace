import type { CatalogueTool, TestResult } from '@signalbox/contracts/tools';
import { queryOptions } from '@tanstack/react-query';
import { toast } from '../ui/toast.ts';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export const catalogueQuery = queryOptions({ queryKey: ['tools'], queryFn: () => api.get('/tools') });

export const toolSettingsQuery = queryOptions({
  queryKey: ['tools', 'settings'],
  queryFn: () => api.get('/tools/settings'),
});

export const toolAccountsQuery = queryOptions({
  queryKey: ['tools', 'accounts'],
  queryFn: () => api.get('/tools/accounts'),
});

export const importedApisQuery = queryOptions({ queryKey: ['tools', 'apis'], queryFn: () => api.get('/tools/apis') });

/** The catalogue and the settings both. */
export function reloadTools(): Promise<void> {
  return queryClient.invalidateQueries(catalogueQuery);
}

export function announceCheck({ ok, message }: TestResult): Promise<void> {
  toast[ok ? 'success' : 'error'](message);
  return reloadTools();
}

export function toolOptions(tools: CatalogueTool[]): { value: string; label: string }[] {
  return tools.map(({ name, title, server }) => ({ value: name, label: server ? `${server.name}: ${title}` : title }));
}
