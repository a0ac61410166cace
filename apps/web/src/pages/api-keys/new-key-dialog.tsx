import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { keysQuery } from '../../api/api-keys.ts';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useMutation({
    mutationFn: (form: BodyOf<'POST /keys'>) => api.post('/keys', { body: form }),
    meta: { inline: true },
    onSuccess: () => queryClient.invalidateQueries(keysQuery),
  });
  if (create.data) {
    const { name, key } = create.data;
    return (
      <ShownOnce
        title={`The key for ${name}`}
        description="Send it as a bearer token."
        label="API key"
        value={key}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title="New API key"
      onClose={onClose}
      onSubmit={create.mutate}
      action="Create key"
      busy={create.isPending}
    >
      <Field label="Name" hint="The program that will use it." error={create.error?.message}>
        <Input name="name" autoComplete="off" maxLength={100} required />
      </Field>
    </FormDialog>
  );
}
