import type { Flow } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import { api, isApiError } from '../../api/client.ts';
import { rememberFlow, versionsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { toastError } from '../../ui/toast.ts';
import type { FlowSession } from '../session.ts';
import { sessionStore } from '../session-store.ts';
import { draftStore } from './open-draft.ts';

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

export const savingStore = sessionStore<Saving>(() => ({ saving: false }));

/** Makes a version of the open draft and gives its number. Where it can't, it shows why and gives nothing. */
export async function saveVersion(
  session: FlowSession,
  note = savingStore(session).getState().note,
): Promise<number | undefined> {
  const { flowId, flow: sent } = session.state;
  const { open } = draftStore(session).getState();
  savingStore(session).setState({ note });
  if (!open || savingStore(session).getState().saving) return undefined;
  savingStore(session).setState({ saving: true });
  try {
    const { flow, version } = await open.sync.writeWith(async (document, revision) => {
      session.settleIds(document);
      const saved = await api.post('/flows/:id/versions', {
        params: { id: flowId },
        body: { document, revision, note },
      });
      return { ...saved, draft: document, revision: saved.flow.revision };
    });
    rememberFlow(flow);
    void queryClient.invalidateQueries(versionsQuery(flowId));
    savingStore(session).setState({ refusal: undefined, note: undefined });
    return version.number;
  } catch (error) {
    if (isApiError(error, 'has-errors'))
      savingStore(session).setState({
        refusal: { flow: sent, problems: (error.details as Pick<Refusal, 'problems'>).problems },
      });
    else if (!isApiError(error, 'stale')) toastError(error);
    return undefined;
  } finally {
    savingStore(session).setState({ saving: false });
  }
}

/** Makes a version the draft again, as an edit that can be undone. */
export async function restoreVersion(session: FlowSession, number: number): Promise<void> {
  const { flowId } = session.state;
  const restored = await draftStore(session)
    .getState()
    .open?.sync.writeWith((_draft, revision) =>
      api.post('/flows/:id/versions/:number/restore', { params: { id: flowId, number }, body: { revision } }),
    );
  if (!restored) return;
  rememberFlow(restored);
  session.settleIds(restored.draft);
  session.apply(`Restore version ${number}`, () => [{ type: 'replaceFlow', flow: restored.draft }]);
}
