import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { ErrorState, Loading } from '../../ui/states.tsx';
import { NameField, NewPasswordField } from './account-fields.tsx';
import { AccountForm } from './account-form.tsx';
import { SsoLink } from './sso-link.tsx';

export function Join({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const { data: invitation, error } = useQuery({
    queryKey: ['join', token],
    queryFn: () => api.get('/join/:token', { params: { token } }),
  });
  if (!invitation) {
    return (
      <main className="flex h-dvh">
        {error ? <ErrorState title="This invitation can’t be used" error={error} /> : <Loading />}
      </main>
    );
  }
  return (
    <AccountForm
      title="Accept your invitation"
      description={`You will sign in as ${invitation.email}, with the ${invitation.role} role.`}
      action="Create account"
      onSubmit={(body: BodyOf<'POST /join/:token'>) => api.post('/join/:token', { params: { token }, body })}
      otherActions={<SsoLink next="/" />}
      onSignedIn={() => navigate({ to: '/', replace: true })}
    >
      <NameField />
      <NewPasswordField />
    </AccountForm>
  );
}
