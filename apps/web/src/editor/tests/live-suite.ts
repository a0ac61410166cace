import type { Flow, FlowTest } from '@signalbox/graph';
import { useEffect } from 'react';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { panesStore } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import type { Suite } from './run-suite.ts';

const TYPING_PAUSE_MS = 200;

interface LiveSuite {
  /** The flow that was tested, which is behind the editor's for a moment after each edit. */
  flow?: Flow;
  suite?: Suite;
  error?: unknown;
  running?: boolean;
}

const suiteStore = sessionStore<LiveSuite>(() => ({}));

export function useLiveSuite(): LiveSuite {
  return useSessionStore(suiteStore);
}

/** Runs the open flow's tests after each edit. Mount it once. */
export function useTestsAfterEachEdit(): void {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const wanted = useSessionStore(panesStore, (panes) => panes.dock === 'tests') || testsOf(flow).length > 0;
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(
      () => runTests(session),
      flow === suiteStore(session).getState().flow ? 0 : TYPING_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [session, flow, wanted]);
}

/** One round at a time: edits made during a round are tested together in the next. */
export async function runTests(session: FlowSession): Promise<void> {
  if (suiteStore(session).getState().running) return;
  suiteStore(session).setState({ running: true });
  const { flow } = session.state;
  const outcome = await import('./checker.ts')
    .then(({ suiteOf }) => suiteOf(flow))
    .then(
      (suite) => ({ suite }),
      (error: unknown) => ({ error }),
    );
  suiteStore(session).setState({ flow, ...outcome }, true);
  if (session.state.flow !== flow) void runTests(session);
}

const NO_TESTS: FlowTest[] = [];

export function testsOf(flow: Flow): FlowTest[] {
  return flow.tests ?? NO_TESTS;
}
