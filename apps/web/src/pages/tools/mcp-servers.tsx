import type { McpServerView, ToolSettings } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { announceCheck, reloadTools } from '../../api/tools.ts';
import { UsedByNote, usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RemoveButton } from '../../ui/commands/remove-button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { Section } from '../../ui/section.tsx';
import { Table } from '../../ui/table.tsx';
import { McpServerDialog } from './mcp-server-dialog.tsx';
import { SignInBadge, SignInButton, SignInNote } from './oauth/sign-in.tsx';

interface McpServersProps {
  settings: ToolSettings;
  description: string;
  /** Shows where clients reach each server through the gateway, in place of the server's own address. */
  endpointOf?: (slug: string) => string;
}

export function McpServers({
  settings: { servers, stdioAllowed },
  description,
  endpointOf,
}: McpServersProps): ReactNode {
  const [editing, setEditing] = useState<{ server?: McpServerView }>();
  return (
    <Section
      title="MCP servers"
      description={description}
      actions={
        <CommandButton size="sm" icon={Plus} onClick={() => setEditing({})}>
          Add server
        </CommandButton>
      }
    >
      {servers.length === 0 ? (
        <NoneYet>No server is registered.</NoneYet>
      ) : (
        <Table
          label="MCP servers"
          rows={servers}
          rowKey={({ slug }) => slug}
          columns={[
            { header: 'Name', className: 'wrap-anywhere font-medium', cell: ({ name }) => name },
            { header: 'Slug', className: 'font-mono text-muted text-xs', cell: ({ slug }) => slug },
            {
              header: endpointOf ? 'Endpoint for clients' : 'Address',
              className: 'w-1/2',
              cell: ({ slug, name, address, problem, oauth }) => (
                <>
                  {endpointOf ? (
                    <CopyField label={`Endpoint of ${name}`} value={endpointOf(slug)} />
                  ) : (
                    <span className="wrap-anywhere font-mono text-muted text-xs">
                      {address.transport === 'http' ? address.url : [address.command, ...address.args].join(' ')}
                    </span>
                  )}
                  <SignInNote oauth={oauth} problem={problem} />
                </>
              ),
            },
            { header: 'Tools', className: 'w-0 tabular-nums', cell: ({ toolCount }) => toolCount },
            {
              header: 'State',
              className: 'w-0',
              cell: ({ oauth, problem }) => <SignInBadge oauth={oauth} problem={problem} />,
            },
            usedByColumn<McpServerView>(({ slug }) => ({ kind: 'server', name: slug })),
            {
              header: 'Actions',
              hideHeader: true,
              className: 'w-0',
              cell: (server) => <ServerActions server={server} onEdit={() => setEditing({ server })} />,
            },
          ]}
        />
      )}
      {editing && (
        <McpServerDialog server={editing.server} stdioAllowed={stdioAllowed} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}

function ServerActions({
  server: { slug, name, oauth },
  onEdit,
}: {
  server: McpServerView;
  onEdit: () => void;
}): ReactNode {
  const read = useMutation({
    mutationFn: () => api.post('/tools/servers/:slug/read', { params: { slug } }),
    onSuccess: announceCheck,
  });
  return (
    <div className="flex items-center justify-end">
      <SignInButton owner={{ kind: 'server', slug }} name={name} oauth={oauth} />
      <CommandIconButton
        icon={RefreshCw}
        label={`Read the tools of ${name} again`}
        busy={read.isPending}
        onClick={() => read.mutate()}
      />
      <CommandIconButton icon={Pencil} label={`Edit ${name}`} onClick={onEdit} />
      <RemoveButton
        name={name}
        consequence="Steps that call its tools will fail, and its endpoint at the gateway closes."
        remove={() => api.delete('/tools/servers/:slug', { params: { slug } }).then(reloadTools)}
      >
        <UsedByNote kind="server" name={slug} />
      </RemoveButton>
    </div>
  );
}
