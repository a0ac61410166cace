import { KNOWLEDGE_LANGUAGES } from '@signalbox/contracts/knowledge';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { reloadKnowledge } from '../../api/knowledge.ts';
import type { BodyOf } from '../../api/routes.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { NameAndSlug } from '../../ui/name-and-slug.tsx';
import { Select } from '../../ui/select.tsx';
import { languageName } from './language-name.ts';

const LANGUAGES = KNOWLEDGE_LANGUAGES.map((value) => ({ value, label: languageName(value) }));

export function NewBaseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [language, setLanguage] = useState('english');
  const create = useMutation({
    mutationFn: (values: BodyOf<'POST /knowledge'>) => api.post('/knowledge', { body: { ...values, language } }),
    meta: { inline: true },
    onSuccess: ({ slug }) => reloadKnowledge().then(() => navigate({ to: '/knowledge/$slug', params: { slug } })),
  });
  const errors = fieldErrorsOf(create.error, ['name', 'slug']);
  return (
    <FormDialog
      title="New knowledge base"
      action="Create"
      busy={create.isPending}
      error={errors.other}
      onSubmit={create.mutate}
      onClose={onClose}
    >
      <NameAndSlug example="Hotel policies" slugHint="Flows know it by this." errors={errors.of} />
      <Field
        label="Main language"
        hint="In this one, a search for “refund” also finds “refunded”. In all others it finds words as they are written."
      >
        <Select value={language} onChange={setLanguage} options={LANGUAGES} />
      </Field>
    </FormDialog>
  );
}
