import type { ToolSettings } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { reloadTools } from '../../api/tools.ts';
import { Segmented } from '../../ui/choices.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { SecretInput } from '../../ui/secret-input.tsx';
import { Section } from '../../ui/section.tsx';
import { Table } from '../../ui/table.tsx';

type Credential = ToolSettings['credentials'][number];

const KINDS: Record<Credential['kind'], { title: string; label?: string; secret: string }> = {
  bearer: { title: 'Bearer token', secret: 'Token' },
  basic: { title: 'User and password', label: 'User', secret: 'Password' },
  header: { title: 'Header', label: 'Header name', secret: 'Value' },
};
const KIND_OPTIONS = (['bearer', 'basic', 'header'] as const).map((value) => ({ value, label: KINDS[value].title }));

export function Credentials({ credentials }: { credentials: Credential[] }): ReactNode {
  const [editing, setEditing] = useState<{ credential?: Credential }>();
  return (
    <Section
      title="Credentials"
      description="How HTTP requests sign in. A step names one, and its secret goes to that host alone."
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setEditing({})}>
          Add credential
        </CommandButton>
      }
    >
      {credentials.length === 0 ? (
        <NoneYet>No credential is stored.</NoneYet>
      ) : (
        <Table
          label="Credentials"
          rows={credentials}
          rowKey={({ name }) => name}
          columns={[
            { header: 'Name', className: 'font-mono text-xs', cell: ({ name }) => name },
            { header: 'Host', className: 'wrap-anywhere font-mono text-muted text-xs', cell: ({ host }) => host },
            {
              header: 'Kind',
              className: 'text-muted',
              cell: ({ kind, label }) => KINDS[kind].title + (label && ` (${label})`),
            },
            {
              header: 'Actions',
              hideHeader: true,
              className: 'w-0',
              cell: (credential) => (
                <div className="flex">
                  <CommandIconButton
                    icon={Pencil}
                    label={`Replace ${credential.name}`}
                    onClick={() => setEditing({ credential })}
                  />
                  <RemoveButton
                    name={credential.name}
                    consequence="Requests that sign in with it will fail."
                    remove={() =>
                      api.delete('/tools/credentials/:slug', { params: { slug: credential.name } }).then(reloadTools)
                    }
                  />
                </div>
              ),
            },
          ]}
        />
      )}
      {editing && (
        <CredentialDialog credential={editing.credential} taken={credentials} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}

interface CredentialDialogProps {
  credential?: Credential;
  taken: Credential[];
  onClose: () => void;
}

function CredentialDialog({ credential, taken, onClose }: CredentialDialogProps): ReactNode {
  const [kind, setKind] = useState(credential?.kind ?? 'bearer');
  const save = useMutation({
    async mutationFn({
      slug = '',
      label = '',
      ...rest
    }: {
      slug?: string;
      label?: string;
      host: string;
      secret: string;
    }) {
      if (!credential && taken.some(({ name }) => name === slug))
        throw new Error(`There is already a credential “${slug}”.`);
      await api.put('/tools/credentials/:slug', { params: { slug }, body: { ...rest, kind, label } });
    },
    meta: { inline: true },
    onSuccess: () => reloadTools().then(onClose),
  });
  const errors = fieldErrorsOf(save.error, ['slug', 'host', 'label', 'secret']);
  const words = KINDS[kind];
  return (
    <FormDialog
      title={credential ? `Replace ${credential.name}` : 'Add a credential'}
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 items-start gap-3">
        <Field label="Name" error={errors.of.slug}>
          <Input
            name="slug"
            required
            placeholder="crm"
            readOnly={Boolean(credential)}
            defaultValue={credential?.name}
          />
        </Field>
        <Field label="Host" error={errors.of.host}>
          <Input name="host" required placeholder="api.example.com" defaultValue={credential?.host} />
        </Field>
      </div>
      <Segmented label="Kind" value={kind} onChange={setKind} options={KIND_OPTIONS} />
      {words.label && (
        <Field label={words.label} error={errors.of.label}>
          <Input name="label" defaultValue={credential?.label} />
        </Field>
      )}
      <Field label={words.secret} error={errors.of.secret}>
        <SecretInput name="secret" required />
      </Field>
    </FormDialog>
  );
}
