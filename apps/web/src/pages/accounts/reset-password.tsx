import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, isApiError } from '../../api/client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { ErrorState, Loading } from '../../ui/states.tsx';
import { NewPasswordField } from './account-fields.tsx';
import { AccountForm } from './account-form.tsx';
import { DeadEnd } from './dead-end.tsx';

export function ResetPassword({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const params = { token };
  const { data: link, error } = useQuery({
    queryKey: ['password-reset', token],
    queryFn: () => api.get('/password-resets/:token', { params }),
  });
  if (isApiError(error, 'not-found')) return <DeadEnd title="This link can’t be used" description={error.message} />;
  if (!link) {
    return (
      <main className="flex h-dvh">
        {error ? <ErrorState title="This page could not be loaded" error={error} /> : <Loading />}
      </main>
    );
  }
  return (
    <AccountForm
      title="Choose a new password"
      description={`For ${link.email}. You will be signed out everywhere else.`}
      action="Set password"
      onSubmit={(body: BodyOf<'POST /password-resets/:token'>) => api.post('/password-resets/:token', { params, body })}
      onSignedIn={() => navigate({ to: '/', replace: true })}
    >
      <NewPasswordField label="New password" />
    </AccountForm>
  );
}
