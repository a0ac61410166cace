import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { CopyField } from './copy-field.tsx';
import { Dialog } from './dialog.tsx';

interface ShownOnceProps {
  title: string;
  description: string;
  label: string;
  value: string;
  onClose: () => void;
}

/** A key or link of which the server keeps only a hash. */
export function ShownOnce({ title, description, label, value, onClose }: ShownOnceProps): ReactNode {
  return (
    <Dialog
      title={title}
      description={`${description} Copy it now, as it is not shown again.`}
      size="md"
      insistent
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <CopyField label={label} value={value} />
    </Dialog>
  );
}
