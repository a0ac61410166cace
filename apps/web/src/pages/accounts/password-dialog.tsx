import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { signInMethodsQuery } from '../../api/sign-in.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.ts';
import { NewPasswordField } from './account-fields.tsx';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const change = useMutation({
    mutationFn: (form: BodyOf<'PUT /session/password'>) => api.put('/session/password', { body: form }),
    meta: { inline: true },
    onSuccess: () => {
      toast.success('Password changed');
      onClose();
    },
  });
  const { data: methods } = useQuery(signInMethodsQuery);
  if (methods?.hasPassword === false) {
    return (
      <Dialog title="Change password" onClose={onClose}>
        You use single sign-on, and have no password here. Change it at your provider.
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Change password"
      description="You will be signed out everywhere else."
      onClose={onClose}
      onSubmit={change.mutate}
      action="Change password"
      busy={change.isPending}
    >
      <Field label="Current password" error={change.error?.message}>
        <Input name="current" type="password" autoComplete="current-password" required />
      </Field>
      <NewPasswordField label="New password" />
    </FormDialog>
  );
}
