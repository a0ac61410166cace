import type { RetryOptions } from '@signalbox/contracts/runs';
import { type ReactNode, useState } from 'react';
import { useFlowSummary } from '../../flow-ui/flows/flow-summary.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';

interface RetryDialogProps {
  title: string;
  /** For one run, the version that it ran. */
  version?: number | null;
  busy: boolean;
  error?: string;
  onRetry: (options: RetryOptions) => void;
  onClose: () => void;
}

export function RetryDialog({ version: ran, onRetry, ...dialog }: RetryDialogProps): ReactNode {
  const { publishedVersion } = useFlowSummary();
  const [version, setVersion] = useState<'same' | 'published'>('same');
  const [resendUnknown, setResendUnknown] = useState(false);
  return (
    <FormDialog {...dialog} action="Retry" onSubmit={() => onRetry({ version, resendUnknown })}>
      <p className="text-muted">
        What succeeded is kept and not sent again. What failed, and what never ran, is done now, for real.
      </p>
      {publishedVersion !== null && publishedVersion !== ran && (
        <Field label="Version">
          <Select
            value={version}
            onChange={setVersion}
            options={[
              { value: 'same', label: ran ? `The same, version ${ran}` : 'The one that each run had' },
              { value: 'published', label: `The published one, version ${publishedVersion}` },
            ]}
          />
        </Field>
      )}
      <Checkbox
        label="Send calls of unknown outcome again"
        hint="A call that timed out, or was cut off, may have taken effect. Check that first."
        checked={resendUnknown}
        onChange={setResendUnknown}
      />
    </FormDialog>
  );
}
