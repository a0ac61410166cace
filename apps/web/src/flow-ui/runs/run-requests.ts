import type { StartPreview } from '@signalbox/contracts/previews';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { useSession } from '../../session/context.ts';
import { whenSaved } from '../../session/sync/sync-store.ts';
import { pinnedResults } from './pins.ts';
import { type RunTab, show } from './shown-runs.ts';

export type PreviewStarter = UseMutationResult<void, Error, Omit<StartPreview, 'flow' | 'pinned'>>;

/** Runs the draft as it is on screen, with the person's pins, and shows the run in the tab. */
export function useStartPreview(tab: RunTab): PreviewStarter {
  const session = useSession();
  return useMutation({
    meta: { inline: true },
    async mutationFn(request) {
      // A Tester's preview runs the server's draft, so that must be the one on screen.
      if (session.state.readOnly) await whenSaved(session);
      const { flowId, flow } = session.state;
      session.settleIds(flow);
      const pinned = pinnedResults(session, request.alone?.step);
      const body = { ...request, flow, pinned };
      const run = await api.post('/flows/:id/previews', { params: { id: flowId }, body });
      show(session, tab === 'chat' ? { chat: run.id } : { preview: run.id, playback: undefined });
    },
  });
}

type RunRequest = 'answers' | 'permissions' | 'debug' | 'skip';
type RunRequestBody<Request extends RunRequest> = BodyOf<`POST /runs/:runId/${Request}`>;

/** Asks something of a run that is under way. What comes of it arrives in the run's feed. */
export function useRunRequest<Request extends RunRequest>(
  runId: string,
  request: Request,
): UseMutationResult<unknown, Error, RunRequestBody<Request>> {
  const path = `/runs/:runId/${request as RunRequest}` as const;
  return useMutation({
    mutationFn: (body) => api.post(path, { params: { runId }, body: body as RunRequestBody<RunRequest> }),
  });
}

export function useCancelRun(runId: string): UseMutationResult<unknown, Error, void> {
  return useMutation({ mutationFn: () => api.post('/runs/:runId/cancel', { params: { runId } }) });
}
