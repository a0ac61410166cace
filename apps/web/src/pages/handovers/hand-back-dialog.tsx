import { MAX_MESSAGE_LENGTH } from '@signalbox/contracts/limits';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';

interface HandBackDialogProps {
  /** The dialog stays until the chat is back, so that a note outlasts a failure. */
  onReturn: (note: string | undefined) => void;
  onClose: () => void;
}

export function HandBackDialog({ onReturn, onClose }: HandBackDialogProps): ReactNode {
  const [note, setNote] = useState('');
  return (
    <Dialog
      title="Hand the chat back"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" onClick={() => onReturn(note.trim() || undefined)}>
            Hand back
          </Button>
        </>
      }
    >
      <Field label="Note" hint="Optional. The agent reads it with all that was said, and may repeat it to the user.">
        <Textarea maxLength={MAX_MESSAGE_LENGTH} value={note} onChange={(event) => setNote(event.target.value)} />
      </Field>
    </Dialog>
  );
}
