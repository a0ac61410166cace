import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { signInOptionsQuery } from '../../api/sign-in.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { EmailField } from './account-fields.tsx';
import { AccountPage } from './account-page.tsx';

export function ForgotPassword({ onBack }: { onBack: () => void }): ReactNode {
  const back = (
    <Button variant="ghost" className="-my-2" onClick={onBack}>
      Back to sign-in
    </Button>
  );
  return (
    <Loaded query={useQuery(signInOptionsQuery)}>
      {({ resetsByEmail }) =>
        resetsByEmail ? (
          <AskForLink>{back}</AskForLink>
        ) : (
          <AccountPage
            title="Ask for a new password"
            description="This installation sends no e-mail. Whoever runs it can give you a new password with this command:"
          >
            <code className="rounded-md border bg-sunken px-2 py-1.5 text-xs">signalbox reset-password ADDRESS</code>
            {back}
          </AccountPage>
        )
      }
    </Loaded>
  );
}

function AskForLink({ children }: { children: ReactNode }): ReactNode {
  const ask = useMutation({
    mutationFn: (email: string) => api.post('/password-resets', { body: { email } }),
    meta: { inline: true },
  });
  if (ask.isSuccess) {
    return (
      <AccountPage
        title="Check your e-mail"
        description={`If ${ask.variables} has an account, an e-mail is on its way. Its link works once, for ${SERVER_LIMITS.resetLinkMinutes} minutes.`}
        footnote={`Nothing came? Look in your spam folder, or ask again in ${SERVER_LIMITS.minutesBetweenResetMails} minutes.`}
      >
        {children}
      </AccountPage>
    );
  }
  return (
    <AccountPage title="Reset your password" description="You will get a link by e-mail.">
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          ask.mutate(String(new FormData(event.currentTarget).get('email')));
        }}
      >
        <EmailField autoFocus />
        {ask.error && <Callout tone="failed">{ask.error.message}</Callout>}
        <Button type="submit" variant="primary" busy={ask.isPending}>
          Send the link
        </Button>
      </form>
      {children}
    </AccountPage>
  );
}
