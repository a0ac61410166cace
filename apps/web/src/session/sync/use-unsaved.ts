import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { flowQuery, versionQuery } from '../../api/flows.ts';
import { useSessionState, useSessionStore } from '../context.ts';
import { isSameFlow } from '../merge-flows.ts';
import { syncStore } from './sync-store.ts';

/** Whether the draft has changes that are in no version. */
export function useIsUnsaved(): boolean {
  const flowId = useSessionState((state) => state.flowId);
  const flow = useSessionState((state) => state.flow);
  const isEdited = useSessionState(({ history }) => history.past.length > 0);
  const isLoaded = useSessionStore(syncStore, (sync) => sync.isLoaded);
  const { latestVersion, unsaved } = useSuspenseQuery(flowQuery(flowId)).data;
  const { data: latest } = useQuery({
    ...versionQuery(flowId, latestVersion ?? 0),
    enabled: isLoaded && latestVersion !== null,
  });
  return useMemo(
    () => (latest ? !isSameFlow(latest.document, flow) : unsaved || isEdited),
    [latest, flow, unsaved, isEdited],
  );
}
