import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect } from 'react';
import { show } from '../../flow-ui/runs/shown-runs.ts';
import { useSession } from '../../session/context.ts';
import { openDock } from '../../session/panes.ts';

/** Opens Preview on the run that a link names, once. It draws nothing. */
export function PreviewInAddress(): null {
  const session = useSession();
  const preview = useSearch({ from: '/_app/flows/$flowId/', select: (search) => search.preview });
  const navigate = useNavigate({ from: '/flows/$flowId/' });
  useEffect(() => {
    if (preview === undefined) return;
    show(session, { preview });
    openDock(session, 'preview');
    void navigate({ search: ({ at }) => ({ at }), replace: true });
  }, [session, preview, navigate]);
  return null;
}
