import type { Session } from '@signalbox/contracts/accounts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queryClient } from '../../api/query-client.ts';
import { rememberSession, sessionQuery } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Logo } from '../../ui/logo.tsx';

interface AccountFormProps<Values> {
  title: string;
  description: string;
  action: string;
  /** Sends what the fields hold, by their names. */
  onSubmit: (values: Values) => Promise<Session>;
  onSignedIn?: () => void;
  footnote?: string;
  children: ReactNode;
}

export function AccountForm<Values>({
  title,
  description,
  action,
  onSubmit,
  onSignedIn,
  footnote,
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
    <main className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-5 p-4">
      <title>{`${title} · Signalbox`}</title>
      <p className="flex items-center justify-center gap-2 font-semibold text-lg tracking-tight">
        <Logo size={28} /> Signalbox
      </p>
      <form
        className="flex flex-col gap-4 rounded-xl border bg-surface p-6 shadow-card"
        onSubmit={(event) => {
          event.preventDefault();
          send.mutate(new FormData(event.currentTarget));
        }}
      >
        <div>
          <h1 className="font-semibold text-base">{title}</h1>
          <p className="text-muted">{description}</p>
        </div>
        {children}
        {send.error && <Callout tone="failed">{send.error.message}</Callout>}
        <Button type="submit" variant="primary" busy={send.isPending}>
          {action}
        </Button>
      </form>
      {footnote && <p className="text-balance text-center text-faint text-xs">{footnote}</p>}
    </main>
  );
}
