import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { reloadKnowledge } from '../../api/knowledge.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';

export function AddPageDialog({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const add = useMutation({
    mutationFn: (body: { url: string }) => api.post('/knowledge/:slug/pages', { params: { slug }, body }),
    meta: { inline: true },
    onSuccess: () => reloadKnowledge().then(onClose),
  });
  const errors = fieldErrorsOf(add.error, ['url']);
  return (
    <FormDialog
      title="Add a web page"
      action="Add"
      busy={add.isPending}
      error={errors.other}
      onSubmit={add.mutate}
      onClose={onClose}
    >
      <Field
        label="Address"
        hint="Of one page or file that needs no sign-in. It is read now, and again when you ask."
        error={errors.of.url}
      >
        <Input name="url" required inputMode="url" spellCheck={false} placeholder="https://example.com/refunds" />
      </Field>
    </FormDialog>
  );
}
