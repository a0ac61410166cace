import type { Evaluation } from '@signalbox/contracts/evaluations';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

const BUSY_MS = 1000;
const IDLE_MS = 15_000;

/** Someone else may start, resume or delete one, so even those at rest are looked at again. */
function pollFor(evaluations: Evaluation[] = []): number {
  return evaluations.some(({ status }) => status === 'running') ? BUSY_MS : IDLE_MS;
}

export const dataSetsQuery = (id: string) =>
  queryOptions({
    queryKey: ['evaluations', id, 'data-sets'],
    queryFn: async () => (await api.get('/flows/:id/data-sets', { params: { id } })).dataSets,
  });

export const evaluationsQuery = (id: string) =>
  infiniteQueryOptions({
    queryKey: ['evaluations', id, 'list'],
    queryFn: ({ pageParam }) => api.get('/flows/:id/evaluations', { params: { id }, query: { cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ evaluations }) => evaluations),
    refetchInterval: ({ state }) => pollFor(state.data?.pages.flatMap(({ evaluations }) => evaluations)),
  });

export const evaluationQuery = (id: string, evaluationId: string) =>
  queryOptions({
    queryKey: ['evaluations', id, evaluationId],
    queryFn: () => api.get('/flows/:id/evaluations/:evaluationId', { params: { id, evaluationId } }),
    refetchInterval: ({ state }) => pollFor(state.data && !state.error ? [state.data] : []),
  });

/** A flow's data sets too. */
export function reloadEvaluations(id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['evaluations', id] });
}
