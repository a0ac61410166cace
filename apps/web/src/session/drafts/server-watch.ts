import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';

const RETRY_MS = 2_000;

const healthQuery = queryOptions({
  queryKey: ['health'],
  queryFn: () => api.get('/health'),
  refetchInterval: ({ state }) => (state.error ? RETRY_MS : false),
});

/** Why the server isn't answering, while it isn't. */
export function useServerFault(): Error | null {
  return useQuery(healthQuery).error;
}

/** For when a socket drops, which a proxy may also be the cause of. */
export function checkServer(): void {
  void queryClient.invalidateQueries(healthQuery, { cancelRefetch: false });
}
