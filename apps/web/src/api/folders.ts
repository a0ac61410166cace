import type { FlowSummary } from '@signalbox/contracts/flows';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from './client.ts';
import { flowsQuery } from './flows.ts';

// Its key is under that of the flows, so that the two are read again together.
export const foldersQuery = queryOptions({
  queryKey: ['flows', 'folders'],
  queryFn: async () => (await api.get('/folders')).folders,
});

/** Tells why the flow `flowId` may not call or watch another, if it may not. */
export function useWhyUnusable(flowId: string): (other: FlowSummary | undefined) => string | undefined {
  const ownFolderId = useQuery(flowsQuery).data?.find(({ id }) => id === flowId)?.folderId;
  const folders = useQuery(foldersQuery).data;
  return (other) => {
    const folder = folders?.find(({ id, people }) => people && id === other?.folderId && id !== ownFolderId);
    return folder && `Only flows in the limited folder “${folder.name}” can use “${other?.name}”.`;
  };
}
