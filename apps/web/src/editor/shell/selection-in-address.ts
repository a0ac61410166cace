import { useNavigate, useRouter, useSearch } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useSession } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { idChange } from '../../session/step-ids.ts';
import { selectedId } from '../editing/selected.ts';

/** Gives each step and connection an address, and makes Back return to the one before. It draws nothing. */
export function SelectionInAddress(): null {
  const session = useSession();
  const at = useSearch({ from: '/_app/flows/$flowId/', select: (search) => search.at });
  const navigate = useNavigate({ from: '/flows/$flowId/' });
  const router = useRouter();

  useEffect(() => {
    // The address trails the selection, so an `at` that has been overtaken must not bring the old selection back.
    if (at === selectedId(session) || at !== router.latestLocation.search.at?.toString()) return;
    const { flow } = session.state;
    if (at === undefined) session.select([]);
    else if (
      [flow.steps, flow.connections ?? [], flow.notes ?? [], flow.guarantees ?? []].flat().some(({ id }) => id === at)
    )
      goTo(session, { at });
  }, [session, at, router]);

  useEffect(
    () =>
      session.subscribe((now, before) => {
        if (now.selection === before.selection || selectedId(session) === router.latestLocation.search.at?.toString())
          return;
        void navigate({
          search: { at: selectedId(session) },
          resetScroll: false,
          replace: idChange(now, before) !== undefined,
        });
      }),
    [session, navigate, router],
  );
  return null;
}
