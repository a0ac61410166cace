import { useEffect } from 'react';
import { create } from 'zustand';
import { usePerson } from '../../api/signed-in.ts';
import { useSessionStore } from '../../session/context.ts';
import { syncStore } from '../../session/sync/sync-store.ts';

type Parts = typeof import('./parts.tsx');

const useLoaded = create<{ parts?: Parts }>()(() => ({}));

/** Absent while nobody else has the flow open, so someone who works alone fetches and sends nothing for it. */
export function usePresenceParts(): Parts | undefined {
  const me = usePerson().id;
  const hasCompany = useSessionStore(syncStore, ({ peers }) => peers.some(({ person }) => person.id !== me));
  useEffect(() => {
    if (!hasCompany) return;
    // Editing goes on without it.
    import('./parts.tsx').then((parts) => useLoaded.setState({ parts })).catch(() => {});
  }, [hasCompany]);
  return useLoaded(({ parts }) => (hasCompany ? parts : undefined));
}
