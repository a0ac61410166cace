import type { KeyScope } from '@signalbox/contracts/keys';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keysQuery } from '../../api/api-keys.ts';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { Checklist } from '../../ui/checklist.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { ShownOnce } from '../../ui/shown-once.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { FlowChoice } from './flow-choice.tsx';

const SCOPES = [
  { id: 'run', name: 'Run', hint: 'Start published flows, and read their runs.' },
  { id: 'deploy', name: 'Deploy', hint: 'Read, change and publish flows with signalbox pull and push.' },
];

/** By days. */
const LIFETIMES = [
  { value: 'never', label: 'Never' },
  { value: '7', label: 'In 7 days' },
  { value: '30', label: 'In 30 days' },
  { value: '90', label: 'In 90 days' },
  { value: '365', label: 'In a year' },
];
const DAY_MS = 86_400_000;

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [scopes, setScopes] = useState(['run']);
  const [flowIds, setFlowIds] = useState<string[]>();
  const [days, setDays] = useState('never');
  const create = useMutation({
    mutationFn: ({ name }: { name: string }) => {
      const expiresAt = days === 'never' ? null : new Date(Date.now() + Number(days) * DAY_MS).toISOString();
      return api.post('/keys', { body: { name, scopes: scopes as KeyScope[], flowIds, expiresAt } });
    },
    meta: { inline: true },
    onSuccess: () => queryClient.invalidateQueries(keysQuery),
  });
  if (create.data) {
    const { name, key } = create.data;
    return (
      <ShownOnce
        title={`The key for ${name}`}
        description={
          scopes.includes('run') ? 'Send it as a bearer token.' : 'Give it to the command line as SIGNALBOX_KEY.'
        }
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
      disabled={scopes.length === 0 || flowIds?.length === 0}
      error={create.error?.message}
    >
      <Field label="Name" hint="The program that will use it.">
        <Input name="name" autoComplete="off" maxLength={100} required />
      </Field>
      <Checklist label="What it may do" options={SCOPES} chosen={scopes} onChange={setScopes} />
      <Checkbox
        label="Only for chosen flows"
        hint={flowIds && scopes.includes('deploy') && 'Choose the flows that they use too. It can’t create flows.'}
        checked={flowIds !== undefined}
        onChange={(isOn) => setFlowIds(isOn ? [] : undefined)}
      />
      {flowIds && <FlowChoice chosen={flowIds} onChange={setFlowIds} />}
      <Field label="Expires">
        <Select value={days} onChange={setDays} options={LIFETIMES} />
      </Field>
    </FormDialog>
  );
}
