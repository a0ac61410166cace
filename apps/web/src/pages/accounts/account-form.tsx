import type { Session } from '@signalbox/contracts/accounts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queryClient } from '../../api/query-client.ts';
import { rememberSession, sessionQuery } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { AccountPage } from './account-page.tsx';

interface AccountFormProps<Values> {
  title: string;
  description: string;
  action: string;
  /** Sends what the fields hold, by their names. */
  onSubmit: (values: Values) => Promise<Session>;
  onSignedIn?: () => void;
  footnote?: string;
  otherActions?: ReactNode;
  children: ReactNode;
}

export function AccountForm<Values>({
  title,
  description,
  action,
  onSubmit,
  onSignedIn,
  footnote,
  otherActions,
  children,
}: AccountFormProps<Values>): ReactNode {
  const send = useMutation({
    mutationFn: (form: FormData) => onSubmit(Object.fromEntries(form) as Values),
    meta: { inline: true },
    onSuccess: (session) => {
      rememberSession(session);
      queryClient.setQueryData(sessionQuery.queryKey, session);
      onSignedIn?.();
    },
  });
  return (
    <AccountPage title={title} description={description} footnote={footnote}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          send.mutate(new FormData(event.currentTarget));
        }}
      >
        {children}
        {send.error && <Callout tone="failed">{send.error.message}</Callout>}
        <Button type="submit" variant="primary" busy={send.isPending}>
          {action}
        </Button>
      </form>
      {otherActions}
    </AccountPage>
  );
}
