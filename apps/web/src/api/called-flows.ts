import { type Flow, flowCalledBy } from '@signalbox/graph';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

/** The published flows that this one can call, by the name that a `flow` step uses. */
export async function calledFlowsOf(flow: Flow, staleTime = 10_000): Promise<Map<string, Flow>> {
  const slugs = [...new Set(flow.steps.flatMap((step) => flowCalledBy(step) || []))].toSorted();
  if (slugs.length === 0) return new Map();
  const { flows } = await queryClient.fetchQuery({
    queryKey: ['called-flows', slugs],
    queryFn: () => api.post('/flows/called', { body: { slugs } }),
    staleTime,
  });
  return new Map(flows.map(({ slug, document }) => [slug, document]));
}
