import type { CreatedApiKey } from '@signalbox/contracts/keys';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { Input } from '../ui/input.tsx';
import { keysQuery } from './queries.ts';
import { ShownOnce } from './shown-once.tsx';

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useMutation({
    mutationFn: (form: FormData) => api.post<CreatedApiKey>('/keys', Object.fromEntries(form)),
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
    <Dialog
      title="New API key"
      onClose={onClose}
      onSubmit={create.mutate}
      footer={
        <Button type="submit" variant="primary" busy={create.isPending}>
          Create key
        </Button>
      }
    >
      <Field label="Name" hint="The program that will use it." error={create.error?.message}>
        <Input name="name" autoComplete="off" maxLength={100} required />
      </Field>
    </Dialog>
  );
}
