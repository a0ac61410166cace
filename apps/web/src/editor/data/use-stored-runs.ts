import type { RunSource, RunSummary } from '@signalbox/contracts/runs';
import { startsOf } from '@signalbox/graph';
import { useQueries } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { useSessionState } from '../../session/context.ts';

const MOST_OF_A_SOURCE = 30;

/** The flow's newest runs from those sources, or from any, but for those of one later step alone. */
export function useStoredRuns(
  sources: (RunSource | undefined)[],
  options?: { enabled: boolean; gcTime: number },
): RunSummary[] {
  const id = useSessionState((state) => state.flowId);
  const flow = useSessionState((state) => state.flow);
  const pages = useQueries({
    queries: sources.map((source) => ({
      queryKey: ['runs for data', id, source],
      queryFn: () => api.get('/flows/:id/runs', { params: { id }, query: { source, limit: MOST_OF_A_SOURCE } }),
      staleTime: 10_000,
      ...options,
    })),
  });
  if (pages.some(({ isPending }) => isPending)) return [];
  const starts = new Set(startsOf(flow).map((step) => step.id));
  const runs = new Map(pages.flatMap(({ data }) => data?.runs ?? []).map((run) => [run.id, run]));
  return [...runs.values()]
    .filter(({ version, trigger }) => version !== null || starts.has(trigger))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}
