import { Link } from '@tanstack/react-router';
import { Signpost } from 'lucide-react';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import { ApiError } from '../../api/client.ts';
import { usePerson } from '../../api/signed-in.ts';
import { SessionContext } from '../../session/context.ts';
import { type OpenFlow, openFlow } from '../../session/sync/open-flow.ts';
import { buttonClass } from '../../ui/button.tsx';
import { afterFirstPicture } from '../../ui/first-picture.ts';
import { Empty, ErrorState, Loading } from '../../ui/states.tsx';
import { loadPanels } from '../shell/load-panels.ts';

const RETRY_MS = 2_000;

function Opening({ flowId, reload, children }: { flowId: string; reload(): void; children: ReactNode }): ReactNode {
  const [person] = useState(usePerson());
  const [outcome, setOutcome] = useState<OpenFlow | Error>();
  useEffect(() => {
    const opening = openFlow(flowId, person);
    let isWanted = true;
    const show = (opened: OpenFlow | Error): void => {
      if (isWanted) setOutcome(opened);
    };
    opening.then(show, show);
    return () => {
      isWanted = false;
      opening.then((open) => open.close()).catch(() => {});
    };
  }, [flowId, person]);
  useEffect(() => {
    if (!outcome || outcome instanceof Error) return;
    let isOpen = true;
    void afterFirstPicture().then(() => {
      if (!isOpen) return;
      outcome.connect();
      void loadPanels(outcome.session);
    });
    return () => {
      isOpen = false;
    };
  }, [outcome]);
  useEffect(() => {
    if (!(outcome instanceof ApiError && outcome.isTemporary)) return;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [outcome, reload]);
  if (outcome instanceof ApiError && outcome.status === 404) {
    const toList = (
      <Link to="/flows" className={buttonClass()}>
        Go to your flows
      </Link>
    );
    return <Empty icon={Signpost} title={outcome.message} action={toList} />;
  }
  if (outcome instanceof Error)
    return <ErrorState title="This flow could not be opened" error={outcome} onRetry={reload} />;
  return outcome ? (
    <SessionContext value={outcome.session}>{children}</SessionContext>
  ) : (
    <Loading label="Opening the flow…" />
  );
}

/** Shows its children once the flow is open, and gives them its session. */
export function DraftGate({ flowId, children }: { flowId: string; children: ReactNode }): ReactNode {
  const [reloads, reload] = useReducer((count: number) => count + 1, 0);
  const { id, role } = usePerson();
  return (
    <Opening key={[flowId, id, role, reloads].join()} flowId={flowId} reload={reload}>
      {children}
    </Opening>
  );
}
