import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { reloadTools } from '../../api/tools.ts';
import { UsedByNote, usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Section } from '../../ui/section.tsx';
import { Table } from '../../ui/table.tsx';
import { type Credential, CredentialDialog, KINDS } from './credential-dialog.tsx';
import { SignInBadge, SignInButton, SignInNote } from './oauth/sign-in.tsx';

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
            {
              header: 'Host',
              className: 'wrap-anywhere font-mono text-muted text-xs',
              cell: ({ host, oauth }) => (
                <>
                  {host}
                  <SignInNote oauth={oauth} />
                </>
              ),
            },
            {
              header: 'Kind',
              className: 'whitespace-nowrap text-muted',
              cell: ({ kind, label }) => KINDS[kind].title + (label && ` (${label})`),
            },
            ...(credentials.some(({ oauth }) => oauth)
              ? [
                  {
                    header: 'State',
                    className: 'w-0',
                    cell: ({ oauth }: Credential) => oauth && <SignInBadge oauth={oauth} />,
                  },
                ]
              : []),
            usedByColumn<Credential>(({ name }) => ({ kind: 'credential', name })),
            {
              header: 'Actions',
              hideHeader: true,
              className: 'w-0',
              cell: (credential) => (
                <div className="flex items-center justify-end">
                  <SignInButton
                    owner={{ kind: 'credential', slug: credential.name }}
                    name={credential.name}
                    oauth={credential.oauth}
                  />
                  <CommandIconButton
                    icon={Pencil}
                    label={`${credential.oauth ? 'Edit' : 'Replace'} ${credential.name}`}
                    onClick={() => setEditing({ credential })}
                  />
                  <RemoveButton
                    name={credential.name}
                    consequence="Requests that sign in with it will fail."
                    remove={() =>
                      api.delete('/tools/credentials/:slug', { params: { slug: credential.name } }).then(reloadTools)
                    }
                  >
                    <UsedByNote kind="credential" name={credential.name} />
                  </RemoveButton>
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
