import type { Invitations } from '@signalbox/contracts/accounts';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { invitationsQuery } from '../../api/people.ts';
import { queryClient } from '../../api/query-client.ts';
import { Badge } from '../../ui/badge.tsx';
import { CommandIconButton } from '../../ui/commands/command-button.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { Table } from '../../ui/table.tsx';
import { ROLE_WORDS } from './roles.ts';

export function InvitationList({ invitations }: Invitations): ReactNode {
  const withdraw = useMutation({
    mutationFn: (id: string) => api.delete('/invitations/:id', { params: { id } }),
    onSuccess: () => queryClient.invalidateQueries(invitationsQuery),
  });
  if (invitations.length === 0) return null;
  return (
    <Section
      title="Invitations"
      description="If a link is lost, invite the same address again. The old link then stops working."
    >
      <Table
        label="Invitations"
        rows={invitations}
        rowKey={({ id }) => id}
        columns={[
          { header: 'E-mail', className: 'wrap-anywhere', cell: ({ email }) => email },
          { header: 'Invited by', className: 'wrap-anywhere text-muted', cell: ({ issuer }) => issuer.email },
          {
            header: 'Expires',
            className: 'text-muted',
            cell: ({ expiresAt }) =>
              Date.parse(expiresAt) < Date.now() ? (
                <Badge tone="undecided">Expired</Badge>
              ) : (
                <RelativeTime time={expiresAt} />
              ),
          },
          { header: 'Role', className: 'w-40', cell: ({ role }) => ROLE_WORDS[role].label },
          {
            header: 'Actions',
            hideHeader: true,
            className: 'w-0',
            cell: ({ id, email }) => (
              <CommandIconButton
                icon={X}
                label={`Withdraw the invitation of ${email}`}
                onClick={() => withdraw.mutate(id)}
              />
            ),
          },
        ]}
      />
    </Section>
  );
}
