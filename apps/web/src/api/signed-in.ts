import { hasRole, type Person, type Role, type Session } from '@signalbox/contracts/accounts';
import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { ApiError, api } from './client.ts';

export const LAST_SESSION = 'signalbox.session';

/** Notes who is signed in, for when the server can't say. It grants nothing: the server goes by its cookie. */
export function rememberSession(session: Session | undefined): void {
  if (session?.person) localStorage.setItem(LAST_SESSION, JSON.stringify(session));
  else localStorage.removeItem(LAST_SESSION);
}

async function readSession(): Promise<Session> {
  try {
    const session = await api.get('/session');
    rememberSession(session);
    return session;
  } catch (error) {
    const last = localStorage.getItem(LAST_SESSION);
    if (last && error instanceof ApiError && error.isTemporary) return JSON.parse(last);
    throw error;
  }
}

export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: readSession,
  staleTime: 60_000,
});

export const PersonContext = createContext<Person | null>(null);

export function usePerson(): Person {
  const person = use(PersonContext);
  if (!person) throw new Error('This screen is only for people who are signed in.');
  return person;
}

/** The server enforces roles; the page uses this only to hide what would be refused. */
export function useHasRole(needed: Role): boolean {
  return hasRole(usePerson().role, needed);
}
