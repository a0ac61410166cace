import { type Flow, restoredOver } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import { api, isApiError } from '../../api/client.ts';
import { rememberFlow, versionQuery, versionsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { toastError } from '../../ui/toast.ts';
import type { FlowSession } from '../session.ts';
import { sessionStore } from '../session-store.ts';
import { whenSaved } from './sync-store.ts';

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

/** Makes a version of the flow exactly as it is on screen, and gives its number. Where it can't, it shows why and gives nothing. */
export async function saveVersion(
  session: FlowSession,
  note = savingStore(session).getState().note,
): Promise<number | undefined> {
  const { flowId, flow: document } = session.state;
  savingStore(session).setState({ note });
  if (savingStore(session).getState().saving) return undefined;
  savingStore(session).setState({ saving: true });
  try {
    session.settleIds(document);
    const { flow, version } = await api.post('/flows/:id/versions', {
      params: { id: flowId },
      body: { document, note },
    });
    queryClient.setQueryData(versionQuery(flowId, version.number).queryKey, { ...version, document });
    rememberFlow(flow);
    void queryClient.invalidateQueries(versionsQuery(flowId));
    savingStore(session).setState({ refusal: undefined, note: undefined });
    return version.number;
  } catch (error) {
    if (isApiError(error, 'has-errors'))
      savingStore(session).setState({
        refusal: { flow: document, problems: (error.details as Pick<Refusal, 'problems'>).problems },
      });
    else toastError(error);
    return undefined;
  } finally {
    savingStore(session).setState({ saving: false });
  }
}

/** Makes a version the draft again, as an edit that can be undone. */
export async function restoreVersion(session: FlowSession, number: number): Promise<void> {
  const { flowId } = session.state;
  const [{ document }] = await Promise.all([queryClient.fetchQuery(versionQuery(flowId, number)), whenSaved(session)]);
  session.settleIds(document);
  session.apply(`Restore version ${number}`, (flow) => [{ type: 'replaceFlow', flow: restoredOver(flow, document) }]);
  await whenSaved(session);
  // This only puts the restore in the audit record.
  const params = { id: flowId, number };
  rememberFlow(await api.post('/flows/:id/versions/:number/restore', { params, body: { isMade: true } }));
}
