import type { ImportedApi } from '@signalbox/contracts/apis';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { importedApisQuery, reloadTools } from '../../../api/tools.ts';
import { UsedByNote, usedByColumn } from '../../../flow-ui/flows/used-by.tsx';
import { CommandButton, CommandIconButton } from '../../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../../ui/commands/remove-button.tsx';
import { NoneYet } from '../../../ui/none-yet.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { Table } from '../../../ui/table.tsx';
import { ApiDialog, type StoredCredential } from './api-dialog.tsx';
import { DocumentDialog, type ReadDocument } from './document-dialog.tsx';

/** An import asks for its document first. Editing the settings needs none. */
type Task = { saved?: ImportedApi; read?: ReadDocument; needsDocument: boolean };

export function Apis({ credentials }: { credentials: StoredCredential[] }): ReactNode {
  const query = useQuery(importedApisQuery);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const actionsOf = (saved: ImportedApi): ReactNode => (
    <div className="flex">
      <CommandIconButton
        icon={RefreshCw}
        label={`Import ${saved.name} again`}
        onClick={() => setTask({ saved, needsDocument: true })}
      />
      <CommandIconButton
        icon={Pencil}
        label={`Edit ${saved.name}`}
        onClick={() => setTask({ saved, needsDocument: false })}
      />
      <RemoveButton
        name={saved.name}
        consequence="Steps and agents that call its operations will fail."
        remove={() => api.delete('/tools/apis/:slug', { params: { slug: saved.slug } }).then(reloadTools)}
      >
        <UsedByNote kind="server" name={saved.slug} />
      </RemoveButton>
    </div>
  );
  return (
    <Section
      title="APIs"
      description="Import an OpenAPI document, and the operations that you choose become tools."
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setTask({ needsDocument: true })}>
          Import API
        </CommandButton>
      }
    >
      <Loaded query={query}>
        {(apis) =>
          apis.length === 0 ? (
            <NoneYet>No API is imported.</NoneYet>
          ) : (
            <Table
              label="APIs"
              rows={apis}
              rowKey={({ slug }) => slug}
              columns={[
                { header: 'Name', className: 'wrap-anywhere font-medium', cell: ({ name }) => name },
                { header: 'Slug', className: 'font-mono text-muted text-xs', cell: ({ slug }) => slug },
                {
                  header: 'Address',
                  className: 'wrap-anywhere font-mono text-muted text-xs',
                  cell: ({ baseUrl }) => baseUrl,
                },
                {
                  header: 'Credential',
                  className: 'font-mono text-muted text-xs',
                  cell: ({ credential }) => credential,
                },
                { header: 'Tools', className: 'w-0 tabular-nums', cell: ({ operations }) => operations.length },
                usedByColumn<ImportedApi>(({ slug }) => ({ kind: 'server', name: slug })),
                { header: 'Actions', hideHeader: true, className: 'w-0', cell: actionsOf },
              ]}
            />
          )
        }
      </Loaded>
      {task?.needsDocument && (
        <DocumentDialog
          saved={task.saved}
          onRead={(read) => setTask({ ...task, read, needsDocument: false })}
          onClose={close}
        />
      )}
      {task && !task.needsDocument && (
        <ApiDialog saved={task.saved} read={task.read} credentials={credentials} onClose={close} />
      )}
    </Section>
  );
}
