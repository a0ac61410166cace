import type { Person } from '@signalbox/contracts/accounts';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { recheckAccess, recheckSession } from '../../api/query-client.ts';
import { LAST_SESSION, PersonContext, sessionQuery } from '../../api/signed-in.ts';
import { listen } from '../../api/socket.ts';
import { Loaded, Loading } from '../../ui/states.tsx';
import { NeedsSetupLink, SetUp } from './set-up.tsx';
import { startAfresh } from './start-afresh.ts';

const SignIn = lazy(async () => ({ default: (await import('./sign-in.tsx')).SignIn }));

/** Asks for a sign-in in place, so that a link still leads where it pointed. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const session = useQuery({ ...sessionQuery, refetchInterval: ({ state }) => (state.error ? 2_000 : false) });
  const hasChanged = useHasChanged(session.data?.person);
  useEffect(() => {
    if (hasChanged) startAfresh();
  }, [hasChanged]);
  if (hasChanged) return <Loading />;
  return (
    <Loaded query={session}>
      {({ person, needsSetup, needsSetupLink, pending }) => {
        if (person) return <Watched person={person}>{children}</Watched>;
        if (needsSetupLink) return <NeedsSetupLink />;
        if (needsSetup) return <SetUp />;
        return (
          <Suspense fallback={<Loading />}>
            <SignIn pending={pending} />
          </Suspense>
        );
      }}
    </Loaded>
  );
}

/** Whether the person or role differs from the first for which this page loaded anything. */
function useHasChanged(person: Person | null | undefined): boolean {
  const now = person ? `${person.id} ${person.role}` : undefined;
  const [first, setFirst] = useState(now);
  if (!first && now) setFirst(now);
  return first !== undefined && first !== now;
}

/** Asks again who is signed in whenever the server or another tab hints at a change. */
function Watched({ person, children }: { person: Person; children: ReactNode }): ReactNode {
  useEffect(() => {
    const gone = new AbortController();
    const { signal } = gone;
    addEventListener('storage', ({ key }) => key === LAST_SESSION && recheckSession(), { signal });
    // Back can bring a page out of the browser's cache just as it was left, by whoever was signed in then.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload(), { signal });
    const stop = listen(() => '/session/changes', { onMessage: recheckAccess, onConnected: recheckSession });
    return () => {
      gone.abort();
      stop();
    };
  }, []);
  return <PersonContext value={person}>{children}</PersonContext>;
}
