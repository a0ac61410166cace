import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button.tsx';
import { Callout } from './callout.tsx';
import { Dialog } from './dialog.tsx';

interface FormDialogProps<Values> extends Omit<ComponentProps<typeof Dialog>, 'onSubmit'> {
  /** The verb on the button that sends it. */
  action: string;
  busy?: boolean;
  /** It can't be sent yet. */
  disabled?: boolean;
  error?: string;
  /** Gets what the fields hold, by their names. */
  onSubmit: (values: Values) => void;
}

/** A `footer` takes the place of Cancel. */
export function FormDialog<Values = Record<string, string>>({
  action,
  busy,
  disabled,
  error,
  footer,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps<Values>): ReactNode {
  return (
    <Dialog
      {...dialog}
      onSubmit={(form) => onSubmit(Object.fromEntries(form) as Values)}
      footer={
        <>
          {footer ?? <Button onClick={dialog.onClose}>Cancel</Button>}
          <Button type="submit" variant="primary" busy={busy} disabled={disabled}>
            {action}
          </Button>
        </>
      }
    >
      {children}
      {error && <Callout tone="failed">{error}</Callout>}
    </Dialog>
  );
}
