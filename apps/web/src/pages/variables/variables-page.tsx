import type { Variable } from '@signalbox/contracts/variables';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Variable as VariableIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { variablesQuery } from '../../api/variables.ts';
import { UsedByNote, usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { kindOfValue, VariableDialog } from './variable-dialog.tsx';

const COLUMNS: Column<Variable>[] = [
  {
    header: 'Name',
    className: 'wrap-anywhere',
    cell: ({ name, description }) => (
      <>
        <span className="font-mono text-xs">{name}</span>
        {description && <p className="text-muted text-xs">{description}</p>}
      </>
    ),
  },
  { header: 'Value', className: 'wrap-anywhere font-mono text-xs', cell: ({ value }) => String(value) },
  { header: 'Kind', className: 'whitespace-nowrap text-muted', cell: ({ value }) => kindOfValue(value) },
  usedByColumn(({ name }) => ({ kind: 'variable', name })),
];

export function VariablesPage(): ReactNode {
  const query = useQuery(variablesQuery);
  const isAdmin = useHasRole('admin');
  const [editing, setEditing] = useState<{ variable?: Variable }>();
  const actions: Column<Variable> = {
    header: 'Actions',
    hideHeader: true,
    className: 'w-0',
    cell: (variable) => <Actions name={variable.name} onEdit={() => setEditing({ variable })} />,
  };
  return (
    <Page
      title="Variables"
      description="Addresses and limits that flows read as env.NAME. Runs log them and everyone here can read them, so keep secrets in credentials."
      actions={
        isAdmin && (
          <CommandButton variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Add variable
          </CommandButton>
        )
      }
    >
      <Loaded query={query}>
        {(variables) =>
          variables.length === 0 ? (
            <Empty icon={VariableIcon} title="No variables yet">
              An admin adds one for each value that differs between installations, such as your shop’s address.
            </Empty>
          ) : (
            <Table
              label="Variables"
              rows={variables}
              rowKey={({ name }) => name}
              columns={isAdmin ? [...COLUMNS, actions] : COLUMNS}
            />
          )
        }
      </Loaded>
      {editing && <VariableDialog variable={editing.variable} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}

function Actions({ name, onEdit }: { name: string; onEdit: () => void }): ReactNode {
  return (
    <div className="flex justify-end">
      <CommandIconButton icon={Pencil} label={`Edit ${name}`} onClick={onEdit} />
      <RemoveButton
        name={name}
        consequence="Drafts that read it can’t be published. It can’t be removed while a published flow reads it."
        remove={() =>
          api
            .delete('/variables/:name', { params: { name } })
            .finally(() => queryClient.invalidateQueries(variablesQuery))
        }
      >
        <UsedByNote kind="variable" name={name} />
      </RemoveButton>
    </div>
  );
}
