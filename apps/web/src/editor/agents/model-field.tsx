import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { modelsQuery } from '../../api/models.ts';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';

interface ModelFieldProps {
  label: string;
  hint?: string;
  value: string | undefined;
  /** The model that is used when none is named here, if not the installation's default. */
  fallback?: string;
  onChange: (model: string | undefined) => void;
}

export function ModelField({ label, hint, value = '', fallback, onChange }: ModelFieldProps): ReactNode {
  const { data: models } = useQuery(modelsQuery);
  return (
    <Field label={label} hint={hint}>
      <Combobox
        spellCheck={false}
        placeholder={fallback || models?.defaultModel || 'The default model'}
        options={models?.names.map((name) => ({ value: name })) ?? []}
        value={value}
        onChange={(text) => onChange(text || undefined)}
      />
    </Field>
  );
}
