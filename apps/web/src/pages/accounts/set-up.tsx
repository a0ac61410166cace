import { useQuery } from '@tanstack/react-query';
import { Navigate } from '@tanstack/react-router';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { sessionQuery } from '../../api/signed-in.ts';
import { Empty, Loaded } from '../../ui/states.tsx';
import { EmailField, NameField, NewPasswordField } from './account-fields.tsx';
import { AccountForm } from './account-form.tsx';

export function SetUp({ token }: { token?: string }): ReactNode {
  return (
    <AccountForm
      title="Create the admin account"
      description="You are the first one here. You can invite the others afterwards."
      action="Create account"
      onSubmit={(body: BodyOf<'POST /setup'>) => api.post('/setup', { body })}
      footnote="The account is stored in this installation and nowhere else."
    >
      <NameField />
      <EmailField />
      <NewPasswordField />
      {token && <input type="hidden" name="token" value={token} />}
    </AccountForm>
  );
}

/** The page of the link that the server prints. Once there is an admin, it leads to the front page. */
export function SetUpByLink({ token }: { token: string }): ReactNode {
  return (
    <Loaded query={useQuery(sessionQuery)}>
      {({ needsSetup }) => (needsSetup ? <SetUp token={token} /> : <Navigate to="/" replace />)}
    </Loaded>
  );
}

export function NeedsSetupLink(): ReactNode {
  return (
    <main className="flex h-dvh">
      <title>Set up · Signalbox</title>
      <Empty icon={KeyRound} title="Open the set-up link">
        Signalbox has no admin yet. When it started, it printed a link that creates one. Look in its terminal, or run{' '}
        <code className="whitespace-nowrap">docker compose logs app</code>.
      </Empty>
    </main>
  );
}
