import { hasRole, type Person, type Role, type Session } from '@signalbox/contracts/accounts';
import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { api } from '../api/client.ts';

export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: () => api.get<Session>('/session'),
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
