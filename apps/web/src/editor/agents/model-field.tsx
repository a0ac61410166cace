import { qualifiedModelName } from '@signalbox/graph';
import { useQueries, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { modelsOfQuery, modelsQuery } from '../../api/models.ts';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';

interface ModelFieldProps {
  label: string;
  hint?: string;
  value: string | undefined;
  /** What applies when none is named here, if not the installation's default. */
  inherited?: string;
  onChange: (model: string | undefined) => void;
}

export function ModelField({ label, hint, value = '', inherited, onChange }: ModelFieldProps): ReactNode {
  const { data: models } = useQuery(modelsQuery);
  const [isWanted, setIsWanted] = useState(false);
  const others = models?.providers.filter(({ isDefault }) => !isDefault) ?? [];
  // Each is asked by itself, so that one that is down holds up no other's list.
  const lists = useQueries({ queries: others.map(({ name }) => ({ ...modelsOfQuery(name), enabled: isWanted })) });
  const options = [
    ...(models?.names ?? []),
    ...others.flatMap(({ name: provider }, place) => {
      const names = lists[place]?.data?.names ?? [];
      return (names.length > 0 ? names : ['']).map((model) => qualifiedModelName({ provider, model }));
    }),
  ];
  return (
    <Field label={label} hint={hint}>
      <Combobox
        spellCheck={false}
        placeholder={inherited || models?.defaultModel || 'The default model'}
        options={options.map((name) => ({ value: name }))}
        value={value}
        onFocus={() => setIsWanted(true)}
        onChange={(text) => onChange(text || undefined)}
      />
    </Field>
  );
}
