import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { Input } from '../ui/input.tsx';
import { toast } from '../ui/toast.ts';
import { NewPasswordField } from './account-fields.tsx';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const change = useMutation({
    mutationFn: (form: FormData) => api.put('/session/password', Object.fromEntries(form)),
    meta: { inline: true },
    onSuccess: () => {
      toast.success('Password changed');
      onClose();
    },
  });
  return (
    <Dialog
      title="Change password"
      description="You will be signed out everywhere else."
      onClose={onClose}
      onSubmit={change.mutate}
      footer={
        <Button type="submit" variant="primary" busy={change.isPending}>
          Change password
        </Button>
      }
    >
      <Field label="Current password" error={change.error?.message}>
        <Input name="current" type="password" autoComplete="current-password" required />
      </Field>
      <NewPasswordField label="New password" />
    </Dialog>
  );
}
