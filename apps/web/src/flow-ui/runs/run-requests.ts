import type { StartPreview } from '@signalbox/contracts/previews';
import type { RunSummary } from '@signalbox/contracts/runs';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { settleIds } from '../../session/step-ids.ts';
import { useEditor } from '../../session/store.ts';
import { type RunTab, show } from './shown-runs.ts';

export type PreviewStarter = UseMutationResult<void, Error, Omit<StartPreview, 'flow'>>;

/** Runs the draft as it is on screen, and shows the run in the tab. */
export function useStartPreview(tab: RunTab): PreviewStarter {
  return useMutation({
    meta: { inline: true },
    async mutationFn(request) {
      const { flowId, flow } = useEditor.getState();
      settleIds(flow);
      const run = await api.post<RunSummary>(`/flows/${flowId}/previews`, { ...request, flow });
      show(tab === 'chat' ? { chat: run.id } : { preview: run.id, playback: undefined }, flowId);
    },
  });
}

type RunRequest = 'answers' | 'permissions' | 'debug' | 'cancel';

/** Asks something of a run that is under way. What comes of it arrives in the run's feed. */
export function useRunRequest<Body = void>(runId: string, request: RunRequest): UseMutationResult<void, Error, Body> {
  return useMutation({ mutationFn: (body) => api.post(`/runs/${runId}/${request}`, body) });
}
