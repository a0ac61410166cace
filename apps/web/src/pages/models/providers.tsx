import type { Provider } from '@signalbox/contracts/models';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { providersQuery, reloadModels } from '../../api/models.ts';
import { queryClient } from '../../api/query-client.ts';
import { UsedByNote, usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Section } from '../../ui/section.tsx';
import { Table } from '../../ui/table.tsx';
import { PRESET_FORMS } from './presets.ts';
import { ProviderDialog } from './provider-dialog.tsx';

export function Providers({ providers }: { providers: Provider[] }): ReactNode {
  const [editing, setEditing] = useState<{ provider?: Provider }>();
  const test = useMutation({
    mutationFn: (name: string) => api.post('/models/providers/:name/test', { params: { name } }),
  });
  const show = (stored: Provider[]): void => {
    queryClient.setQueryData(providersQuery.queryKey, stored);
    void reloadModels();
    test.reset();
  };
  const makeDefault = useMutation({
    mutationFn: (name: string) => api.post('/models/providers/:name/default', { params: { name } }),
    onSuccess: show,
  });
  const askToMakeDefault = async (name: string): Promise<void> => {
    const body = `Every flow whose model names no provider is then sent to ${name}, published ones too.`;
    if (await confirm({ title: `Make ${name} the default?`, body, action: 'Make default' })) makeDefault.mutate(name);
  };

  const actionsOf = (provider: Provider): ReactNode => {
    const { name, isDefault, source } = provider;
    return (
      <div className="flex items-center justify-end gap-1">
        {!isDefault && (
          <Button size="sm" variant="ghost" aria-label={`Make default: ${name}`} onClick={() => askToMakeDefault(name)}>
            Make default
          </Button>
        )}
        <Button
          size="sm"
          aria-label={`Test ${name}`}
          busy={test.isPending && test.variables === name}
          onClick={() => test.mutate(name)}
        >
          Test
        </Button>
        <CommandIconButton icon={Pencil} label={`Edit ${name}`} onClick={() => setEditing({ provider })} />
        {source === 'saved' && (
          <RemoveButton
            name={name}
            consequence={`Its key and its prices are forgotten. Steps that use its models then fail${isDefault ? ', and so do those that name no provider, unless the environment names one' : ''}.`}
            remove={() => api.delete('/models/providers/:name', { params: { name } }).then(show)}
          >
            <UsedByNote kind="provider" name={name} />
          </RemoveButton>
        )}
      </div>
    );
  };

  return (
    <Section
      title="Providers"
      description="A flow names a model as provider::model. A name alone means the default provider."
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setEditing({})}>
          Add provider
        </CommandButton>
      }
    >
      {providers.length === 0 ? (
        <NoneYet>No provider is set up, so steps that use a model fail. Rehearsals and tests need none.</NoneYet>
      ) : (
        <Table
          label="Providers"
          rows={providers}
          rowKey={({ name }) => name}
          columns={[
            { header: 'Name', cell: (provider) => <ProviderName {...provider} /> },
            { header: 'Service', className: 'whitespace-nowrap', cell: ({ preset }) => PRESET_FORMS[preset].label },
            {
              header: 'Address',
              className: 'wrap-anywhere font-mono text-muted text-xs',
              cell: ({ baseUrl }) => baseUrl,
            },
            { header: 'Default model', className: 'wrap-anywhere', cell: ({ defaultModel }) => defaultModel },
            usedByColumn<Provider>(({ name }) => ({ kind: 'provider', name })),
            { header: 'Actions', hideHeader: true, className: 'w-0', cell: actionsOf },
          ]}
        />
      )}
      {providers.length > 0 && !providers.some(({ isDefault }) => isDefault) && (
        <Callout tone="undecided">No provider is the default, so a step whose model names no provider fails.</Callout>
      )}
      <div role="status" className="empty:hidden">
        {test.data && (
          <Callout tone={test.data.ok ? 'passed' : 'failed'}>
            {test.variables}: {test.data.message}
          </Callout>
        )}
      </div>
      {editing && (
        <ProviderDialog
          provider={editing.provider}
          onClose={() => setEditing(undefined)}
          onSaved={(name, stored) => {
            show(stored);
            setEditing(undefined);
            test.mutate(name);
          }}
        />
      )}
    </Section>
  );
}

function ProviderName({ name, isDefault, source }: Provider): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <span className="font-medium">{name}</span>
      {isDefault && <Badge tone="accent">default</Badge>}
      {source === 'environment' && <Badge>from the environment</Badge>}
    </div>
  );
}
