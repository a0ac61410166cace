import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useSaving } from '../../session/drafts/versions.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { toastError } from '../../ui/toast.ts';
import { save, useHeaderDialog } from './flow-actions.ts';

const SaveRefused = lazy(async () => ({ default: (await import('../drafts/save-refused.tsx')).SaveRefused }));
const PublicChatDialog = lazy(async () => ({ default: (await import('./public-chat-dialog.tsx')).PublicChatDialog }));
const RunDialog = lazy(async () => ({ default: (await import('./run-dialog.tsx')).RunDialog }));

function NoteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const submit = ({ note }: Record<string, string>): void => {
    onClose();
    void save(note);
  };
  return (
    <FormDialog title="Save with a note" onClose={onClose} onSubmit={submit} action="Save">
      <Field label="What changed">
        <Input name="note" defaultValue={useSaving.getState().note} required maxLength={2_000} />
      </Field>
    </FormDialog>
  );
}

const DIALOGS = { run: RunDialog, note: NoteDialog, 'public-chat': PublicChatDialog };

function closeAll(): void {
  useHeaderDialog.setState({ shown: undefined });
  useSaving.setState({ refusal: undefined });
}

/** A dialog whose code can't be fetched must not take the editor with it. */
function giveUp(error: unknown): void {
  toastError(error);
  closeAll();
}

/** Back can leave the flow while a dialog is open. */
function leaveFlow(): void {
  closeAll();
  useSaving.setState({ note: undefined });
}

export function HeaderDialogs(): ReactNode {
  useEffect(() => leaveFlow, []);
  const Shown = useHeaderDialog(({ shown }) => shown && DIALOGS[shown]);
  const refusal = useSaving((state) => state.refusal);
  return (
    <ErrorBoundary fallback={null} onError={giveUp} resetKeys={[Shown, refusal]}>
      <Suspense>
        {Shown && <Shown onClose={() => useHeaderDialog.setState({ shown: undefined })} />}
        {refusal && <SaveRefused refusal={refusal} onSave={() => save()} />}
      </Suspense>
    </ErrorBoundary>
  );
}
