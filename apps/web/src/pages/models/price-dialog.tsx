import type { Price, Prices } from '@signalbox/contracts/costs';
import { qualifiedModelName } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { modelsOfQuery } from '../../api/models.ts';
import { Combobox } from '../../ui/combobox.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';

export type PriceRow = Pick<Price, 'provider' | 'model'> & Partial<Price>;

export const RATES = [
  { name: 'input', label: 'Input' },
  { name: 'cachedInput', label: 'Cached input' },
  { name: 'output', label: 'Output' },
] as const;

interface PriceDialogProps {
  /** Without one, the model is chosen here. */
  row?: PriceRow;
  providers: string[];
  onSaved: (prices: Prices) => void;
  onClose: () => void;
}

export function PriceDialog({ row, providers, onSaved, onClose }: PriceDialogProps): ReactNode {
  const [provider, setProvider] = useState(row?.provider ?? providers[0] ?? '');
  const [model, setModel] = useState(row?.model ?? '');
  const names = useQuery({ ...modelsOfQuery(provider), enabled: !row }).data?.names ?? [];
  const save = useMutation({
    mutationFn: ({ input, cachedInput, output }: Record<string, string>) => {
      const rates = { input: Number(input), cachedInput: cachedInput ? Number(cachedInput) : null };
      return api.put('/models/prices', { body: { provider, model, ...rates, output: Number(output) } });
    },
    meta: { inline: true },
    onSuccess: onSaved,
  });
  const errors = fieldErrorsOf(save.error, ['input', 'cachedInput', 'output']);
  return (
    <FormDialog
      title={row ? `Price of ${qualifiedModelName(row)}` : 'Add a price'}
      description="In US dollars for a million tokens, or 0 for a free model. Past costs don’t change."
      size="md"
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onSubmit={(form) => save.mutate(form)}
      onClose={onClose}
    >
      {!row && (
        <div className="grid grid-cols-3 items-start gap-3">
          <Field label="Provider">
            <Select
              value={provider}
              options={providers.map((value) => ({ value, label: value }))}
              onChange={setProvider}
            />
          </Field>
          <Field label="Model" hint="Without the provider’s name." className="col-span-2">
            <Combobox
              required
              spellCheck={false}
              value={model}
              options={names.map((value) => ({ value }))}
              onChange={setModel}
            />
          </Field>
        </div>
      )}
      <div className="grid grid-cols-3 items-start gap-3">
        {RATES.map(({ name, label }) => (
          <Field key={name} label={label} error={errors.of[name]}>
            <Input
              name={name}
              type="number"
              min={0}
              step="any"
              required={name !== 'cachedInput'}
              placeholder={name === 'cachedInput' ? 'As input' : undefined}
              defaultValue={row?.[name] ?? ''}
            />
          </Field>
        ))}
      </div>
    </FormDialog>
  );
}
