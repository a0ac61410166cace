import { createStore, type StoreApi } from 'zustand/vanilla';
import type { FlowSession } from './session.ts';

export type SessionStore<State> = (session: FlowSession) => StoreApi<State>;

/**
 * Declares state that each open flow has for itself. A session's store is made when it is first asked for, and goes
 * with the session. `connect` runs then, for a store that follows the session.
 */
export function sessionStore<State>(
  initial: (session: FlowSession) => State,
  connect?: (store: StoreApi<State>, session: FlowSession) => void,
): SessionStore<State> {
  const stores = new WeakMap<FlowSession, StoreApi<State>>();
  return (session) => {
    const known = stores.get(session);
    if (known) return known;
    const store = createStore<State>(() => initial(session));
    stores.set(session, store);
    connect?.(store, session);
    return store;
  };
}
