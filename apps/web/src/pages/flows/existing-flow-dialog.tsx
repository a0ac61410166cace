import type { SlugTaken } from '@signalbox/contracts/flows';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** Undefined skips the file. */
export type ExistingChoice = 'update' | 'copy' | undefined;

export interface ExistingQuestion {
  fileName: string;
  existing: SlugTaken;
  answer: (choice: ExistingChoice) => void;
}

export function ExistingFlowDialog({ fileName, existing, answer }: ExistingQuestion): ReactNode {
  return (
    <Dialog
      title={`Update “${existing.name}” or make a copy?`}
      onClose={() => answer(undefined)}
      footer={
        <>
          <Button onClick={() => answer(undefined)}>Skip</Button>
          <Button onClick={() => answer('copy')}>Make a copy</Button>
          <Button variant="primary" onClick={() => answer('update')}>
            Update it
          </Button>
        </>
      }
    >
      <p className="wrap-anywhere text-muted">
        That flow already has the file name {fileName}. Updating replaces its draft, and keeps its webhook addresses,
        versions and runs. What is published stays live.
      </p>
      {existing.unsaved && (
        <Callout tone="undecided">
          Its draft has changes that are in no version. They are saved as one first, unless the draft has errors.
        </Callout>
      )}
    </Dialog>
  );
}
