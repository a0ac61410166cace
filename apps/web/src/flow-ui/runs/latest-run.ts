import { useEffect } from 'react';
import { useSession, useSessionStore } from '../../session/context.ts';
import { sessionStore } from '../../session/session-store.ts';
import type { Trace } from './trace.ts';

const latestRunStore = sessionStore<{ trace?: Trace }>(() => ({}));

/** The open flow's latest preview or chat. */
export function useLatestTrace(): Trace | undefined {
  return useSessionStore(latestRunStore, (latest) => latest.trace);
}

export function useAsLatestTrace(trace: Trace | undefined): void {
  const session = useSession();
  useEffect(() => {
    if (trace) latestRunStore(session).setState({ trace });
  }, [session, trace]);
}
