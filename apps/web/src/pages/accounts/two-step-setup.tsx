import type { TwoStepSetup } from '@signalbox/contracts/sign-in';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { api } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { CodeField, OwnPasswordField } from './account-fields.tsx';

export interface TwoStepProps {
  onBackupCodes: (codes: string[]) => void;
  onClose: () => void;
}

export function SetUpTwoStep({ hasPassword, ...props }: TwoStepProps & { hasPassword: boolean }): ReactNode {
  const begin = useMutation({
    mutationFn: (body: BodyOf<'POST /session/two-step'>) => api.post('/session/two-step', { body }),
    meta: { inline: true },
  });
  if (begin.data) return <Scan setup={begin.data} {...props} />;
  return (
    <FormDialog
      title="Two-step sign-in"
      description="Each sign-in will also ask for a code from an authenticator app on your phone."
      action="Set up"
      busy={begin.isPending}
      error={begin.error?.message}
      onSubmit={begin.mutate}
      onClose={props.onClose}
    >
      {hasPassword && <OwnPasswordField autoFocus />}
    </FormDialog>
  );
}

function Scan({ setup, onBackupCodes, onClose }: TwoStepProps & { setup: TwoStepSetup }): ReactNode {
  const confirm = useMutation({
    mutationFn: (body: BodyOf<'POST /session/two-step/confirm'>) => api.post('/session/two-step/confirm', { body }),
    meta: { inline: true },
    onSuccess: ({ backupCodes }) => onBackupCodes(backupCodes),
  });
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(setup.uri, { border: 4 }))}`;
  return (
    <FormDialog
      title="Scan this with your app"
      description="Once it is on, you are signed out everywhere else."
      action="Turn on"
      insistent
      busy={confirm.isPending}
      error={confirm.error?.message}
      onSubmit={confirm.mutate}
      onClose={onClose}
    >
      <img src={picture} alt="QR code for your authenticator app" className="size-52 self-center rounded-md" />
      <Field label="Or type this key into it">
        <CopyField label="Key" value={setup.secret} />
      </Field>
      <CodeField hint="The six digits that the app now shows." />
    </FormDialog>
  );
}
