import type { Problem } from '@signalbox/lint';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { applyFix } from '../../flow-ui/placement/fix.ts';
import { elementName } from '../../flow-ui/scene/element-name.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import type { FlowSession } from '../../session/session.ts';
import { type Refusal, savingStore } from '../../session/sync/versions.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';

const MOST_SHOWN = 20;

const close = (session: FlowSession): void => savingStore(session).setState({ refusal: undefined });

function BlockingError({ problem }: { problem: Problem }): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const { flowId, flow, shape } = session.state;
  const show = async (): Promise<void> => {
    close(session);
    await navigate({ to: '/flows/$flowId', params: { flowId }, search: { at: problem.at } });
    goTo(session, problem);
  };
  const actions = (
    <>
      {problem.fixes?.map((fix) => (
        <Button key={fix.label} size="sm" onClick={() => applyFix(session, fix)}>
          {fix.label}
        </Button>
      ))}
      <Button size="sm" onClick={show}>
        Go to it
      </Button>
    </>
  );
  return (
    <Callout tone="failed" title={elementName(flow, shape, problem.at)} actions={actions}>
      {problem.message}
    </Callout>
  );
}

/** Starts with the server's errors, and follows the editor's own once the flow has changed. */
export function SaveRefused({ refusal, onSave }: { refusal: Refusal; onSave: () => void }): ReactNode {
  const session = useSession();
  const { flow, problems } = useSessionState((state) => state);
  const errors = (flow === refusal.flow ? refusal.problems : problems).filter(({ severity }) => severity === 'error');
  const saving = useSessionStore(savingStore, (state) => state.saving);
  return (
    <Dialog
      size="md"
      title={errors.length > 0 ? 'This flow can’t be saved yet' : 'Ready to save'}
      description="Your draft is kept as it is. A version must have no errors."
      onClose={() => close(session)}
      className="gap-2"
      footer={
        <>
          <Button onClick={() => close(session)}>Keep editing</Button>
          <Button variant="primary" disabled={errors.length > 0} busy={saving} onClick={onSave}>
            Save
          </Button>
        </>
      }
    >
      {errors.slice(0, MOST_SHOWN).map((problem) => (
        <BlockingError key={[problem.rule, problem.at, problem.place, problem.message].join()} problem={problem} />
      ))}
      {errors.length > MOST_SHOWN && (
        <p className="text-muted">The Problems panel lists {errors.length - MOST_SHOWN} more.</p>
      )}
      {errors.length === 0 && <Callout tone="passed">No errors are left.</Callout>}
    </Dialog>
  );
}
