import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { invitationsQuery, peopleQuery } from '../../api/people.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { InvitationList } from './invitation-list.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { PeopleTable } from './people-table.tsx';

export function PeoplePage(): ReactNode {
  const people = useQuery(peopleQuery);
  const invitations = useQuery(invitationsQuery);
  const [inviting, setInviting] = useState(false);
  return (
    <Page
      title="People"
      description="People join by an invitation link, or by single sign-on where that is set up. A change of role takes effect at once."
      actions={
        <CommandButton variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
          Invite
        </CommandButton>
      }
    >
      <Loaded query={people}>
        {(data) => (
          <>
            <PeopleTable people={data.people} />
            <Loaded query={invitations}>{(open) => <InvitationList invitations={open.invitations} />}</Loaded>
          </>
        )}
      </Loaded>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
