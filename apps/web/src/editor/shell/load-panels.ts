import { create } from 'zustand';
import type { FlowSession } from '../../session/session.ts';
import { toast } from '../../ui/toast.ts';

type LazyPanels = typeof import('./lazy-panels.ts');

const useOutcome = create<{ parts?: LazyPanels; failure?: unknown }>()(() => ({}));

/** Absent until it has loaded, and throws if it couldn't. `lazy` would hold back a first panel whose code is here. */
export function useLazyPanels(): LazyPanels | undefined {
  const { parts, failure } = useOutcome();
  if (failure) throw failure;
  return parts;
}

/**
 * Fetches what editing needs and the first picture doesn't, once that picture has had the network to itself. It does
 * so unasked, as by the time a panel is wanted the server may be down.
 */
export async function loadPanels(session: FlowSession): Promise<void> {
  if (session.state.findProblems) return;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  await document.fonts.ready;
  try {
    const [parts, { findProblems }] = await Promise.all([
      import('./lazy-panels.ts'),
      import('../../session/problems/find-problems.ts'),
      import('../../flow-ui/flows/flow-files.ts'),
    ]);
    useOutcome.setState({ parts, failure: undefined });
    session.startChecking(findProblems);
  } catch (failure) {
    useOutcome.setState({ failure });
    toast.warning('Part of the editor could not be loaded. Reload the page once the server is back.');
  }
}
