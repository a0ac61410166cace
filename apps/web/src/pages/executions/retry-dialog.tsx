import type { RetryOptions } from '@signalbox/contracts/runs';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { flowQuery } from '../../api/flows.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';

interface RetryDialogProps {
  flowId: string;
  title: string;
  /** For one run, the version that it ran. */
  version?: number | null;
  /** For one run, whether what is published differs from what it ran. */
  isOutdated?: boolean;
  busy: boolean;
  error?: string;
  onRetry: (options: RetryOptions) => void;
  onClose: () => void;
}

export function RetryDialog({
  flowId,
  version: ran,
  isOutdated = true,
  onRetry,
  ...dialog
}: RetryDialogProps): ReactNode {
  // The fix is often published from another tab.
  const publishedVersion = useQuery({ ...flowQuery(flowId), refetchOnMount: 'always' }).data?.publishedVersion;
  const [version, setVersion] = useState<'same' | 'published'>('same');
  const [resendUnknown, setResendUnknown] = useState(false);
  const published =
    publishedVersion === ran
      ? `Version ${ran}, with the flows that it calls as now published`
      : `The published one, version ${publishedVersion}`;
  return (
    <FormDialog {...dialog} action="Retry" onSubmit={() => onRetry({ version, resendUnknown })}>
      <p className="text-muted">
        What succeeded is kept and not sent again. What failed, and what never ran, is done now, for real.
      </p>
      {typeof publishedVersion === 'number' && isOutdated && (
        <Field label="Version">
          <Select
            value={version}
            onChange={setVersion}
            options={[
              { value: 'same', label: ran ? `The same, version ${ran}` : 'The one that each run had' },
              { value: 'published', label: published },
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
