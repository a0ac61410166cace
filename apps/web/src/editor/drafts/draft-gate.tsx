import { Link } from '@tanstack/react-router';
import { Signpost } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { ApiError } from '../../api/client.ts';
import { usePerson } from '../../api/signed-in.ts';
import { type OpenDraft, openDraft, reloadDraft, useDraft } from '../../session/drafts/open-draft.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Empty, ErrorState, Loading } from '../../ui/states.tsx';
import { loadPanels } from '../shell/load-panels.ts';

const RETRY_MS = 2_000;

// There is one editor store, so a draft opens only when the one before has closed.
let closing: Promise<unknown> = Promise.resolve();

function Opening({ flowId, children }: { flowId: string; children: ReactNode }): ReactNode {
  const [person] = useState(usePerson());
  const [outcome, setOutcome] = useState<OpenDraft | Error>();
  useEffect(() => {
    const opening = closing.then(() => openDraft(flowId, person));
    opening.then(setOutcome, setOutcome);
    return () => {
      closing = opening.then((open) => open.close()).catch(() => {});
    };
  }, [flowId, person]);
  useEffect(() => {
    if (outcome && !(outcome instanceof Error)) void loadPanels();
  }, [outcome]);
  useEffect(() => {
    if (!(outcome instanceof ApiError && outcome.isTemporary)) return;
    const timer = setTimeout(reloadDraft, RETRY_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  if (outcome instanceof ApiError && outcome.status === 404) {
    const toList = (
      <Link to="/flows" className={buttonClass()}>
        Go to your flows
      </Link>
    );
    return <Empty icon={Signpost} title={outcome.message} action={toList} />;
  }
  if (outcome instanceof Error)
    return <ErrorState title="This flow could not be opened" error={outcome} onRetry={reloadDraft} />;
  return outcome ? children : <Loading label="Opening the flow…" />;
}

/** Shows its children once the flow is in the editor's store. */
export function DraftGate({ flowId, children }: { flowId: string; children: ReactNode }): ReactNode {
  const reloads = useDraft((state) => state.reloads);
  const { id, role } = usePerson();
  return (
    <Opening key={[flowId, id, role, reloads].join()} flowId={flowId}>
      {children}
    </Opening>
  );
}
