import type { FlowDetail, FlowSummary } from '@signalbox/contracts/flows';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export const flowsQuery = queryOptions({
  queryKey: ['flows'],
  queryFn: async () => (await api.get('/flows')).flows,
});

function summaryOf({ draft: _draft, ...summary }: FlowSummary & Partial<FlowDetail>): FlowSummary {
  return summary;
}

/** What the server knows about a flow. The document being edited is in its session. */
export const flowQuery = (id: string) =>
  queryOptions({
    queryKey: ['flow', id],
    queryFn: async () => summaryOf(await api.get('/flows/:id', { params: { id } })),
    staleTime: 30_000,
  });

export const versionsQuery = (id: string) =>
  queryOptions({
    queryKey: ['flow', id, 'versions'],
    queryFn: async () => (await api.get('/flows/:id/versions', { params: { id } })).versions,
  });

export const versionQuery = (id: string, number: number) =>
  queryOptions({
    queryKey: ['version', id, number],
    queryFn: () => api.get('/flows/:id/versions/:number', { params: { id, number } }),
    staleTime: Number.POSITIVE_INFINITY,
  });

/** Shows everywhere the summary that a change to a flow answered with. */
export function rememberFlow(summary: FlowSummary): void {
  queryClient.setQueryData(flowQuery(summary.id).queryKey, summaryOf(summary));
}

export function rememberedFlow(id: string): FlowSummary | undefined {
  return queryClient.getQueryData(flowQuery(id).queryKey);
}
