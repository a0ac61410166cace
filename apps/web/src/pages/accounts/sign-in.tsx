import type { Session } from '@signalbox/contracts/accounts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { recheckSession } from '../../api/query-client.ts';
import type { BodyOf } from '../../api/routes.ts';
import { signInOptionsQuery } from '../../api/sign-in.ts';
import { Button } from '../../ui/button.tsx';
import { Loading } from '../../ui/states.tsx';
import { CodeField, EmailField, OwnPasswordField } from './account-fields.tsx';
import { AccountForm } from './account-form.tsx';
import { ForgotPassword } from './forgot-password.tsx';
import { SsoLink } from './sso-link.tsx';

export function SignIn({ pending }: Pick<Session, 'pending'>): ReactNode {
  const [hasForgotten, setHasForgotten] = useState(false);
  const next = useLocation({ select: ({ href }) => href });
  // Waiting for them keeps the form from moving under the pointer.
  if (!useQuery(signInOptionsQuery).isFetched) return <Loading />;
  if (hasForgotten) return <ForgotPassword onBack={() => setHasForgotten(false)} />;
  if (pending?.needs === 'code') return <CodeStep email={pending.email} />;

  const forgot = (
    <Button variant="ghost" onClick={() => setHasForgotten(true)}>
      Forgot your password?
    </Button>
  );
  if (pending) return <LinkStep email={pending.email} forgot={forgot} />;
  return (
    <AccountForm
      title="Sign in"
      description="Welcome back."
      action="Sign in"
      onSubmit={(body: BodyOf<'POST /session'>) => api.post('/session', { body })}
      otherActions={
        <div className="-my-2 flex flex-col gap-2">
          <SsoLink next={next} />
          {forgot}
        </div>
      }
      footnote="No account yet? Ask an admin for an invitation link."
    >
      <EmailField autoFocus />
      <OwnPasswordField />
    </AccountForm>
  );
}

function LinkStep({ email, forgot }: { email: string; forgot: ReactNode }): ReactNode {
  return (
    <AccountForm
      title="Link your account"
      description={`${email} already has an account here. Give its Signalbox password once, to show that it is yours.`}
      action="Link and sign in"
      onSubmit={(body: BodyOf<'POST /sign-in/password'>) => api.post('/sign-in/password', { body })}
      otherActions={<StartAgain>{forgot}</StartAgain>}
    >
      <OwnPasswordField autoFocus />
    </AccountForm>
  );
}

function CodeStep({ email }: { email: string }): ReactNode {
  return (
    <AccountForm
      title="Enter your code"
      description={`Two-step sign-in is on for ${email}.`}
      action="Sign in"
      onSubmit={(body: BodyOf<'POST /sign-in/code'>) => api.post('/sign-in/code', { body })}
      otherActions={<StartAgain />}
      footnote="Lost your phone and your backup codes? An admin can turn two-step sign-in off for you."
    >
      <CodeField />
    </AccountForm>
  );
}

function StartAgain({ children }: { children?: ReactNode }): ReactNode {
  const giveUp = useMutation({ mutationFn: () => api.delete('/session'), onSuccess: recheckSession });
  return (
    <div className="-my-2 flex flex-col">
      {children}
      <Button variant="ghost" busy={giveUp.isPending} onClick={() => giveUp.mutate()}>
        Back to sign-in
      </Button>
    </div>
  );
}
