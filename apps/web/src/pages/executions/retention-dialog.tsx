import type { Retention } from '@signalbox/contracts/runs';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Loaded } from '../../ui/states.tsx';

const FIELDS: { name: keyof Retention; label: string; hint?: string }[] = [
  { name: 'runDays', label: 'Days to keep runs' },
  { name: 'previewDays', label: 'Days to keep previews' },
  { name: 'idleChatHours', label: 'Hours to keep an idle chat open', hint: 'Then it ends, and is kept like any run.' },
];

export function RetentionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const retention = useQuery({
    queryKey: ['retention'],
    queryFn: () => api.get('/run-retention'),
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: (next: Retention) => api.put('/run-retention', { body: next }),
    onSuccess: onClose,
  });
  const retentionIn = (form: Record<string, string>): Retention =>
    Object.fromEntries(FIELDS.map(({ name }) => [name, Number(form[name]) || null])) as Retention;
  return (
    <FormDialog
      title="How long runs are kept"
      description="For every flow. A run that has ended is deleted after this time; an empty field keeps it for good."
      onClose={onClose}
      onSubmit={(form) => save.mutate(retentionIn(form))}
      action="Save"
      busy={save.isPending}
      disabled={!retention.data}
    >
      <Loaded query={retention}>
        {(days) =>
          FIELDS.map(({ name, label, hint }) => (
            <Field key={name} label={label} hint={hint}>
              <Input name={name} type="number" min={1} placeholder="For good" defaultValue={days[name] ?? ''} />
            </Field>
          ))
        }
      </Loaded>
    </FormDialog>
  );
}
