import type { OAuthOwner, OAuthView } from '@signalbox/contracts/tools';
import { useMutation } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { api } from '../../../api/client.ts';
import { queryClient } from '../../../api/query-client.ts';
import { toolSettingsQuery } from '../../../api/tools.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { useLiveCommands } from '../../../ui/commands/commands.ts';
import { toast } from '../../../ui/toast.ts';
import { StateBadge } from '../state-badge.tsx';

/** Leaves for the provider, which sends the admin back to `SignInReturn`. */
async function goToSignIn(owner: OAuthOwner): Promise<void> {
  location.assign((await api.post('/tools/sign-ins', { body: owner })).url);
}

/** After a save, once the settings have been read again. The save stands even if the sign-in can't begin. */
export async function signInIfNeeded(owner: OAuthOwner): Promise<void> {
  const { credentials, servers } = await queryClient.ensureQueryData(toolSettingsQuery);
  const saved =
    owner.kind === 'server'
      ? servers.find(({ slug }) => slug === owner.slug)
      : credentials.find(({ name }) => name === owner.slug);
  if (saved?.oauth?.needsSignIn) await goToSignIn(owner).catch((error: Error) => toast.error(error.message));
}

interface SignInProps {
  owner: OAuthOwner;
  name: string;
  oauth: OAuthView | undefined;
}

/** It stands out only while it is needed. */
export function SignInButton({ owner, name, oauth }: SignInProps): ReactNode {
  const begin = useMutation({ mutationFn: () => goToSignIn(owner) });
  const words = oauth?.signedInBy ? 'Sign in again' : 'Sign in';
  const [label, offered, run] = [`${words} to ${name}`, oauth?.grant === 'sign-in', () => begin.mutate()];
  useLiveCommands([{ id: useId(), group: 'This list', label, icon: LogIn, offered, run }]);
  if (!offered) return null;
  const common = { icon: LogIn, busy: begin.isPending, onClick: run };
  return oauth?.needsSignIn ? (
    <Button size="sm" className="mr-1" aria-label={label} {...common}>
      {words}
    </Button>
  ) : (
    <IconButton label={label} {...common} />
  );
}

export function SignInBadge({ oauth, problem }: { oauth?: OAuthView; problem?: string | null }): ReactNode {
  if (!oauth?.needsSignIn) return <StateBadge state={problem || oauth?.problem ? 'failing' : 'ready'} />;
  return (
    <Badge lamp tone={oauth.signedInBy ? 'failed' : 'neutral'}>
      {oauth.signedInBy ? 'Signed out' : 'Not signed in'}
    </Badge>
  );
}

/** A server's own `problem` is left out where it only repeats that nobody is signed in. */
export function SignInNote({ oauth, problem }: { oauth?: OAuthView; problem?: string | null }): ReactNode {
  const fault = oauth?.problem ?? (oauth?.needsSignIn ? null : problem);
  if (fault) return <p className="wrap-anywhere mt-0.5 font-sans text-failed text-xs">{fault}</p>;
  return (
    oauth?.signedInBy && (
      <p className="wrap-anywhere mt-0.5 font-sans text-faint text-xs">Signed in by {oauth.signedInBy}</p>
    )
  );
}
