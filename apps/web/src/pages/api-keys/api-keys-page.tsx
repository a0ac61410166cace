import type { ApiKey } from '@signalbox/contracts/keys';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { KeyRound, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { keysQuery } from '../../api/api-keys.ts';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import { Badge } from '../../ui/badge.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { CommandButton, CommandIconButton } from '../../ui/commands/command-button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { Page } from '../../ui/page.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { NewKeyDialog } from './new-key-dialog.tsx';

export function ApiKeysPage(): ReactNode {
  const keys = useQuery(keysQuery);
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="API keys"
      description="A key lets another program run published flows, or deploy flows from files. It can change no setting."
      actions={
        <>
          <Link to="/api-reference" className={buttonClass()}>
            API reference
          </Link>
          <CommandButton variant="primary" icon={Plus} onClick={() => setCreating(true)}>
            New key
          </CommandButton>
        </>
      }
    >
      <Loaded query={keys}>{(data) => <KeyTable keys={data.keys} />}</Loaded>
      {creating && <NewKeyDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function KeyTable({ keys }: { keys: ApiKey[] }): ReactNode {
  if (keys.length === 0) {
    return (
      <Empty icon={KeyRound} title="No keys yet">
        Make one for each program, so that each can be revoked alone.
      </Empty>
    );
  }
  return (
    <Table
      label="API keys"
      rows={keys}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', className: 'wrap-anywhere font-medium', cell: ({ name }) => name },
        { header: 'Key', className: 'font-mono text-muted text-xs', cell: ({ hint }) => hint },
        { header: 'May', cell: (key) => <Reach {...key} /> },
        { header: 'Expires', className: 'text-muted', cell: (key) => <Expiry {...key} /> },
        {
          header: 'Created',
          className: 'text-muted',
          cell: (key) => (
            <>
              <RelativeTime time={key.createdAt} /> by {key.createdBy}
            </>
          ),
        },
        {
          header: 'Last used',
          className: 'text-muted',
          cell: ({ lastUsedAt }) => (lastUsedAt ? <RelativeTime time={lastUsedAt} /> : 'Never'),
        },
        {
          header: 'Actions',
          hideHeader: true,
          className: 'w-0',
          cell: (key) => <Revoke id={key.id} name={key.name} />,
        },
      ]}
    />
  );
}

function Reach({ scopes, flowIds }: ApiKey): ReactNode {
  const flows = useQuery({ ...flowsQuery, enabled: flowIds !== null }).data;
  const verbs = scopes.length > 1 ? 'Run and deploy' : scopes.includes('run') ? 'Run' : 'Deploy';
  const names = flows?.filter(({ id }) => flowIds?.includes(id)).map(({ name }) => name);
  const chosen = names ? names.join(', ') || 'Its flows have been deleted' : 'Chosen flows';
  return (
    <>
      {verbs}
      <p className="wrap-anywhere line-clamp-2 max-w-64 text-faint text-xs" title={flowIds ? chosen : undefined}>
        {flowIds ? chosen : 'All flows'}
      </p>
    </>
  );
}

function Expiry({ expiresAt }: ApiKey): ReactNode {
  if (!expiresAt) return 'Never';
  return Date.parse(expiresAt) > Date.now() ? <RelativeTime time={expiresAt} /> : <Badge tone="failed">Expired</Badge>;
}

function Revoke({ id, name }: Pick<ApiKey, 'id' | 'name'>): ReactNode {
  const revoke = useMutation({
    mutationFn: () => api.delete('/keys/:id', { params: { id } }),
    onSuccess: () => queryClient.invalidateQueries(keysQuery),
  });
  const ask = async (): Promise<void> => {
    const body = 'Whatever uses this key is refused from now on. This can’t be undone.';
    if (await confirm({ title: `Revoke ${name}?`, body, action: 'Revoke', danger: true })) revoke.mutate();
  };
  return <CommandIconButton icon={Trash2} label={`Revoke ${name}`} busy={revoke.isPending} onClick={ask} />;
}
