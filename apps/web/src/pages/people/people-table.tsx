import type { Person, Role } from '@signalbox/contracts/accounts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { invitationsQuery, peopleQuery } from '../../api/people.ts';
import { queryClient, recheckSession } from '../../api/query-client.ts';
import { twoStepPeopleQuery } from '../../api/sign-in.ts';
import { usePerson } from '../../api/signed-in.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Badge } from '../../ui/badge.tsx';
import { CommandIconButton } from '../../ui/commands/command-button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { Select } from '../../ui/select.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { ROLE_OPTIONS } from './roles.ts';
import { TwoStepCell } from './two-step-cell.tsx';

export function PeopleTable({ people }: { people: Person[] }): ReactNode {
  const withTwoStep = useQuery(twoStepPeopleQuery).data?.ids ?? [];
  const twoStep: Column<Person> = {
    header: 'Two-step',
    className: 'w-32',
    cell: (person) => <TwoStepCell person={person} isOn={withTwoStep.includes(person.id)} />,
  };
  return (
    <Table
      label="People"
      rows={people}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', cell: (person) => <Name person={person} /> },
        { header: 'E-mail', className: 'wrap-anywhere text-muted', cell: ({ email }) => email },
        ...(withTwoStep.length > 0 ? [twoStep] : []),
        { header: 'Role', className: 'w-40', cell: (person) => <RoleSelect person={person} /> },
        { header: 'Actions', hideHeader: true, className: 'w-0', cell: (person) => <Remove person={person} /> },
      ]}
    />
  );
}

function refresh(): Promise<unknown> {
  recheckSession();
  return Promise.all([queryClient.invalidateQueries(peopleQuery), queryClient.invalidateQueries(invitationsQuery)]);
}

function Name({ person }: { person: Person }): ReactNode {
  return (
    <span className="wrap-anywhere flex items-center gap-2 font-medium">
      <Avatar name={person.name} aria-hidden />
      {person.name}
      {person.id === usePerson().id && <Badge>You</Badge>}
    </span>
  );
}

function RoleSelect({ person }: { person: Person }): ReactNode {
  const isMe = person.id === usePerson().id;
  const change = useMutation({
    mutationFn: (role: Role) => api.patch('/people/:id', { params: { id: person.id }, body: { role } }),
    onSuccess: refresh,
  });
  const choose = async (role: Role): Promise<void> => {
    const question = {
      title: 'Stop being an admin?',
      body: 'Only another admin can undo this.',
      action: 'Change my role',
    };
    if (!isMe || (await confirm(question))) change.mutate(role);
  };
  return (
    <Select
      aria-label={`Role of ${person.name}`}
      options={ROLE_OPTIONS}
      value={change.isPending ? change.variables : person.role}
      onChange={choose}
    />
  );
}

function Remove({ person }: { person: Person }): ReactNode {
  const remove = useMutation({
    mutationFn: () => api.delete('/people/:id', { params: { id: person.id } }),
    onSuccess: refresh,
  });
  const ask = async (): Promise<void> => {
    const body =
      'They are signed out at once, and the invitations that they issued are withdrawn. Only a new invitation lets them back in. Their flows, versions and audit entries stay.';
    if (await confirm({ title: `Remove ${person.name}?`, body, action: 'Remove', danger: true })) remove.mutate();
  };
  return <CommandIconButton icon={Trash2} label={`Remove ${person.name}`} busy={remove.isPending} onClick={ask} />;
}
