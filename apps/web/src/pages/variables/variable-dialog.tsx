import { VARIABLE_LIMITS, type Variable } from '@signalbox/contracts/variables';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { queryClient } from '../../api/query-client.ts';
import { variablesQuery } from '../../api/variables.ts';
import { UsedByNote } from '../../flow-ui/flows/used-by.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';

const KINDS = ['Text', 'Number', 'True or false'] as const;
type Kind = (typeof KINDS)[number];

export function kindOfValue(value: Variable['value']): Kind {
  return typeof value === 'string' ? 'Text' : typeof value === 'number' ? 'Number' : 'True or false';
}

/** Until a kind is chosen. A limit that is saved as text would leave every comparison with it undecided. */
function kindOfTyped(typed: string): Kind {
  const text = typed.trim();
  if (text === 'true' || text === 'false') return 'True or false';
  return /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(text) ? 'Number' : 'Text';
}

const asOptions = <Value extends string>(values: readonly Value[]) => values.map((value) => ({ value, label: value }));

export function VariableDialog({ variable, onClose }: { variable?: Variable; onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState(variable && kindOfValue(variable.value));
  const [typed, setTyped] = useState(String(variable?.value ?? ''));
  const kind = chosen ?? kindOfTyped(typed);
  const value = { Text: typed, Number: Number(typed), 'True or false': typed.trim() === 'true' }[kind];
  const save = useMutation({
    mutationFn: ({ name = '', description }: Record<string, string>) =>
      variable
        ? api.put('/variables/:name', { params: { name: variable.name }, body: { value, description } })
        : api.post('/variables', { body: { name: name.trim(), value, description } }),
    meta: { inline: true },
    onSuccess: () => queryClient.invalidateQueries(variablesQuery).then(onClose),
  });
  const errors = fieldErrorsOf(save.error, ['name', 'value', 'description']);
  const looksLikeNumber = kind === 'Text' && /^-?\d+(\.\d+)?$/.test(typed);
  return (
    <FormDialog
      title={variable ? `Edit ${variable.name}` : 'Add a variable'}
      description={variable && 'Runs that start from now on get the new value, those of published flows too.'}
      size="md"
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onSubmit={(form) => save.mutate(form)}
      onClose={onClose}
    >
      {!variable && (
        <Field label="Name" hint="Such as SHOP_URL, which a flow reads as {{env.SHOP_URL}}." error={errors.of.name}>
          <Input name="name" required spellCheck={false} autoComplete="off" className="font-mono" />
        </Field>
      )}
      <div className="grid grid-cols-3 items-start gap-3">
        <Field label="Kind">
          <Select value={kind} options={asOptions(KINDS)} onChange={setChosen} />
        </Field>
        <Field
          label="Value"
          hint={looksLikeNumber ? 'To compare it with numbers, choose the kind Number.' : 'No keys or passwords.'}
          error={errors.of.value}
          className="col-span-2"
        >
          {chosen === 'True or false' ? (
            <Select value={String(value)} options={asOptions(['true', 'false'])} onChange={setTyped} />
          ) : (
            <Input
              {...(chosen === 'Number' && { type: 'number', step: 'any', required: true })}
              value={typed}
              spellCheck={false}
              autoComplete="off"
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
        </Field>
      </div>
      <Field label="Description (optional)" error={errors.of.description}>
        <Input
          name="description"
          defaultValue={variable?.description}
          maxLength={VARIABLE_LIMITS.descriptionCharacters}
        />
      </Field>
      {variable && <UsedByNote kind="variable" name={variable.name} />}
    </FormDialog>
  );
}
