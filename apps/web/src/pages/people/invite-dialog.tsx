import type { Role } from '@signalbox/contracts/accounts';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { invitationsQuery } from '../../api/people.ts';
import { queryClient } from '../../api/query-client.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';
import { ROLE_OPTIONS, ROLE_WORDS } from './roles.ts';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [role, setRole] = useState<Role>('developer');
  const invite = useMutation({
    mutationFn: (form: { email: string }) => api.post('/invitations', { body: { email: form.email, role } }),
    meta: { inline: true },
    onSuccess: () => queryClient.invalidateQueries(invitationsQuery),
  });
  if (invite.data) {
    return (
      <ShownOnce
        title={`Send this link to ${invite.data.email}`}
        description={`It works once, for ${SERVER_LIMITS.invitationDays} days.`}
        label="Invitation link"
        value={`${location.origin}/join/${invite.data.token}`}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title="Invite someone"
      onClose={onClose}
      onSubmit={invite.mutate}
      action="Create link"
      busy={invite.isPending}
    >
      <Field label="E-mail" error={invite.error?.message}>
        <Input name="email" type="email" autoComplete="off" required />
      </Field>
      <Field label="Role" hint={ROLE_WORDS[role].may}>
        <Select options={ROLE_OPTIONS} value={role} onChange={setRole} />
      </Field>
    </FormDialog>
  );
}
