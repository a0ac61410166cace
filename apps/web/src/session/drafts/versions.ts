import type { Flow } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import { create } from 'zustand';
import { api, isApiError } from '../../api/client.ts';
import { rememberFlow, versionsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { toastError } from '../../ui/toast.ts';
import { settleIds } from '../step-ids.ts';
import { useEditor } from '../store.ts';
import { useDraft } from './open-draft.ts';

/** The errors for which the server refused to save `flow`. */
export interface Refusal {
  flow: Flow;
  problems: Problem[];
}

interface Saving {
  saving: boolean;
  /** Of the last Save, until it has been read. */
  refusal?: Refusal;
  /** One that was written for a Save that failed. It goes with the next. */
  note?: string;
}

export const useSaving = create<Saving>()(() => ({ saving: false }));

/** Makes a version of the open draft and gives its number. Where it can't, it shows why and gives nothing. */
export async function saveVersion(note = useSaving.getState().note): Promise<number | undefined> {
  const { flowId, flow: sent } = useEditor.getState();
  const { open } = useDraft.getState();
  useSaving.setState({ note });
  if (!open || useSaving.getState().saving) return undefined;
  useSaving.setState({ saving: true });
  try {
    const { flow, version } = await open.sync.writeWith(async (document, revision) => {
      settleIds(document);
      const saved = await api.post('/flows/:id/versions', {
        params: { id: flowId },
        body: { document, revision, note },
      });
      return { ...saved, draft: document, revision: saved.flow.revision };
    });
    rememberFlow(flow);
    void queryClient.invalidateQueries(versionsQuery(flowId));
    useSaving.setState({ refusal: undefined, note: undefined });
    return version.number;
  } catch (error) {
    if (isApiError(error, 'has-errors'))
      useSaving.setState({ refusal: { flow: sent, problems: (error.details as Pick<Refusal, 'problems'>).problems } });
    else if (!isApiError(error, 'stale')) toastError(error);
    return undefined;
  } finally {
    useSaving.setState({ saving: false });
  }
}

/** Makes a version the draft again, as an edit that can be undone. */
export async function restoreVersion(number: number): Promise<void> {
  const { flowId, apply } = useEditor.getState();
  const restored = await useDraft
    .getState()
    .open?.sync.writeWith((_draft, revision) =>
      api.post('/flows/:id/versions/:number/restore', { params: { id: flowId, number }, body: { revision } }),
    );
  if (!restored) return;
  rememberFlow(restored);
  settleIds(restored.draft);
  apply(`Restore version ${number}`, [{ type: 'replaceFlow', flow: restored.draft }]);
}
