import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../ui/states.tsx';
import { PersonContext, sessionQuery } from './session.ts';
import { NeedsSetupLink, SetUp } from './set-up.tsx';
import { SignIn } from './sign-in.tsx';

/** Asks for a sign-in in place, so that a link still leads where it pointed. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const session = useQuery({ ...sessionQuery, refetchInterval: ({ state }) => (state.error ? 2_000 : false) });
  return (
    <Loaded query={session}>
      {({ person, needsSetup, needsSetupLink }) => {
        if (person) return <PersonContext value={person}>{children}</PersonContext>;
        if (needsSetupLink) return <NeedsSetupLink />;
        return needsSetup ? <SetUp /> : <SignIn />;
      }}
    </Loaded>
  );
}
