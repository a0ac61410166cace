import { create } from 'zustand';
import type { FlowSession } from '../../session/session.ts';
import { loadToasts, toast } from '../../ui/toast.ts';
import { latePicker } from '../canvas/controls/late-picker.ts';

type LazyPanels = typeof import('./lazy-panels.ts');

const useOutcome = create<{ parts?: LazyPanels; failure?: unknown }>()(() => ({}));

/** Absent until it has loaded, and throws if it couldn't. `lazy` would hold back a first panel whose code is here. */
export function useLazyPanels(): LazyPanels | undefined {
  const { parts, failure } = useOutcome();
  if (failure) throw failure;
  return parts;
}

/** For a part that the editor can do without. */
export function usePanelsIfLoaded(): LazyPanels | undefined {
  return useOutcome(({ parts }) => parts);
}

/** Fetches what editing needs and the first picture doesn't, unasked: by the time it is wanted the server may be down. */
export async function loadPanels(session: FlowSession): Promise<void> {
  latePicker.load();
  loadToasts();
  try {
    const [parts, { findProblems }] = await Promise.all([
      import('./lazy-panels.ts'),
      import('../../session/problems/find-problems.ts'),
      import('../../flow-ui/flows/flow-files.ts'),
      import('../tests/checker.ts'),
    ]);
    useOutcome.setState({ parts, failure: undefined });
    session.startChecking(findProblems);
  } catch (failure) {
    useOutcome.setState({ failure });
    toast.warning('Part of the editor could not be loaded. Reload the page once the server is back.');
  }
}
