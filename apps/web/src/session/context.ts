import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { FlowSession, SessionState } from './session.ts';
import type { SessionStore } from './session-store.ts';

export const SessionContext = createContext<FlowSession | undefined>(undefined);

export function useSession(): FlowSession {
  const session = use(SessionContext);
  if (!session) throw new Error('This belongs inside an open flow.');
  return session;
}

export function useSessionState<Part>(select: (state: SessionState) => Part): Part {
  return useStore(useSession().store, select);
}

export function useSessionStore<State, Part = State>(
  storeOf: SessionStore<State>,
  select?: (state: State) => Part,
): Part {
  return useStore(storeOf(useSession()), select as (state: State) => Part);
}
