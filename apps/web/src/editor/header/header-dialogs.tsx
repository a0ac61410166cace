import { lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useSession, useSessionStore } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { savingStore } from '../../session/sync/versions.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { toastError } from '../../ui/toast.ts';
import { headerDialogStore, save } from './flow-actions.ts';

const SaveRefused = lazy(async () => ({ default: (await import('../drafts/save-refused.tsx')).SaveRefused }));
const PublicChatDialog = lazy(async () => ({ default: (await import('./public-chat-dialog.tsx')).PublicChatDialog }));
const RunDialog = lazy(async () => ({ default: (await import('./run-dialog.tsx')).RunDialog }));

function NoteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const submit = ({ note }: Record<string, string>): void => {
    onClose();
    void save(session, note);
  };
  return (
    <FormDialog title="Save with a note" onClose={onClose} onSubmit={submit} action="Save">
      <Field label="What changed">
        <Input name="note" defaultValue={savingStore(session).getState().note} required maxLength={2_000} />
      </Field>
    </FormDialog>
  );
}

const DIALOGS = { run: RunDialog, note: NoteDialog, 'public-chat': PublicChatDialog };

function closeAll(session: FlowSession): void {
  headerDialogStore(session).setState({ shown: undefined });
  savingStore(session).setState({ refusal: undefined });
}

/** A dialog whose code can't be fetched must not take the editor with it. */
function giveUp(session: FlowSession, error: unknown): void {
  toastError(error);
  closeAll(session);
}

export function HeaderDialogs(): ReactNode {
  const session = useSession();
  const Shown = useSessionStore(headerDialogStore, ({ shown }) => shown && DIALOGS[shown]);
  const refusal = useSessionStore(savingStore, (state) => state.refusal);
  return (
    <ErrorBoundary fallback={null} onError={(error) => giveUp(session, error)} resetKeys={[Shown, refusal]}>
      <Suspense>
        {Shown && <Shown onClose={() => headerDialogStore(session).setState({ shown: undefined })} />}
        {refusal && <SaveRefused refusal={refusal} onSave={() => save(session)} />}
      </Suspense>
    </ErrorBoundary>
  );
}
