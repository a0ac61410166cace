import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { signInMethodsQuery, twoStepPeopleQuery } from '../../api/sign-in.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { ErrorState } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.ts';
import { CodeField } from './account-fields.tsx';
import { BackupCodes } from './backup-codes.tsx';
import { SetUpTwoStep, type TwoStepProps } from './two-step-setup.tsx';

const TITLE = 'Two-step sign-in';

export function TwoStepDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: methods, error, isFetchedAfterMount } = useQuery(signInMethodsQuery);
  const [codes, setCodes] = useState<string[]>();
  const close = (): void => {
    void queryClient.invalidateQueries(twoStepPeopleQuery);
    onClose();
  };
  if (codes) return <BackupCodes codes={codes} onClose={close} />;
  if (!isFetchedAfterMount) return null;
  if (!methods) {
    return (
      <Dialog title={TITLE} onClose={close}>
        <ErrorState error={error} />
      </Dialog>
    );
  }
  const props = { onBackupCodes: setCodes, onClose: close };
  return methods.twoStep ? (
    <WhileOn {...methods.twoStep} {...props} />
  ) : (
    <SetUpTwoStep hasPassword={methods.hasPassword} {...props} />
  );
}

function WhileOn({ backupCodesLeft, onBackupCodes, onClose }: TwoStepProps & { backupCodesLeft: number }): ReactNode {
  const [choice, setChoice] = useState<keyof typeof changes>();
  const changes = {
    replace: {
      title: 'Get new backup codes',
      description: 'The old ones stop working.',
      action: 'Get new codes',
      run: async (code: string) =>
        onBackupCodes((await api.post('/session/two-step/backup-codes', { body: { code } })).backupCodes),
    },
    turnOff: {
      title: 'Turn off two-step sign-in',
      description: 'Signing in will no longer ask for a code.',
      action: 'Turn off',
      run: async (code: string) => {
        await api.post('/session/two-step/turn-off', { body: { code } });
        toast.success('Two-step sign-in is off');
        onClose();
      },
    },
  };
  if (choice) return <ChangeWithCode {...changes[choice]} onClose={onClose} />;
  return (
    <Dialog
      title={TITLE}
      onClose={onClose}
      footer={
        <>
          <Button onClick={() => setChoice('replace')}>New backup codes…</Button>
          <Button onClick={() => setChoice('turnOff')}>Turn off…</Button>
        </>
      }
    >
      It is on. You have {backupCodesLeft} backup {backupCodesLeft === 1 ? 'code' : 'codes'} left.
    </Dialog>
  );
}

interface ChangeProps {
  title: string;
  description: string;
  action: string;
  run: (code: string) => Promise<void>;
  onClose: () => void;
}

function ChangeWithCode({ run, ...dialog }: ChangeProps): ReactNode {
  const change = useMutation({ mutationFn: ({ code }: { code: string }) => run(code), meta: { inline: true } });
  return (
    <FormDialog {...dialog} busy={change.isPending} error={change.error?.message} onSubmit={change.mutate}>
      <CodeField />
    </FormDialog>
  );
}
