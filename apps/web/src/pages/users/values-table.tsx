import type { HeldValue } from '@signalbox/contracts/users';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Table } from '../../ui/table.tsx';
import { refreshUserData } from './refresh.ts';

export function ValuesTable({ label, values }: { label: string; values: HeldValue[] }): ReactNode {
  return (
    <Table
      label={label}
      rows={values}
      rowKey={({ flowId, isPreview, ownerKind, owner, name }) =>
        JSON.stringify([flowId, isPreview, ownerKind, owner, name])
      }
      columns={[
        {
          header: 'Flow',
          cell: ({ flowName, isPreview }) => (
            <>
              {flowName} {isPreview && <Badge>previews</Badge>}
            </>
          ),
        },
        {
          header: 'Kept',
          className: 'wrap-anywhere min-w-28 text-muted',
          cell: ({ ownerKind, owner }) => (ownerKind === 'key' ? `under ${owner}` : 'for the user'),
        },
        { header: 'Name', className: 'font-mono text-xs', cell: ({ name }) => name },
        {
          header: 'Value',
          className: 'w-2/5 min-w-40',
          cell: ({ name, value }) => <ValueViewer label={name} value={value} className="max-h-40" />,
        },
        { header: 'Written', className: 'text-muted', cell: ({ updatedAt }) => <RelativeTime time={updatedAt} /> },
        { header: 'Actions', hideHeader: true, className: 'w-0', cell: (value) => <Forget value={value} /> },
      ]}
    />
  );
}

function Forget({ value: { flowId, isPreview, ownerKind, owner, name } }: { value: HeldValue }): ReactNode {
  const forget = useMutation({
    mutationFn: () => api.post('/memory/forget', { body: { flowId, isPreview, ownerKind, owner, name } }),
    onSuccess: refreshUserData,
  });
  const ask = async (): Promise<void> => {
    const body = 'The flow will no longer find it. The runs that read or wrote it still show it.';
    if (await confirm({ title: `Forget ${name}?`, body, action: 'Forget', danger: true })) forget.mutate();
  };
  return <IconButton icon={Trash2} label={`Forget ${name}`} busy={forget.isPending} onClick={ask} />;
}
