import type { Flow, FlowTest } from '@signalbox/graph';
import { useEffect } from 'react';
import { create } from 'zustand';
import { usePanes } from '../../session/panes.ts';
import { useEditor } from '../../session/store.ts';
import { suiteOf } from './checker.ts';
import type { Suite } from './run-suite.ts';

const TYPING_PAUSE_MS = 200;

interface LiveSuite {
  flowId?: string;
  /** The flow that was tested, which is behind the editor's for a moment after each edit. */
  flow?: Flow;
  suite?: Suite;
  error?: unknown;
}

const useStore = create<LiveSuite>()(() => ({}));
const NOT_YET: LiveSuite = {};

export function useLiveSuite(): LiveSuite {
  const flowId = useEditor((editor) => editor.flowId);
  return useStore((live) => (live.flowId === flowId ? live : NOT_YET));
}

/** Runs the open flow's tests after each edit. Mount it once. */
export function useTestsAfterEachEdit(): void {
  const flow = useEditor((editor) => editor.flow);
  const wanted = usePanes((panes) => panes.dock === 'tests') || testsOf(flow).length > 0;
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(runTests, flow === useStore.getState().flow ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [flow, wanted]);
}

let running = false;

/** One round at a time: edits made during a round are tested together in the next. */
export async function runTests(): Promise<void> {
  if (running) return;
  running = true;
  const { flow, flowId } = useEditor.getState();
  const outcome = await suiteOf(flow).then(
    (suite) => ({ suite }),
    (error: unknown) => ({ error }),
  );
  running = false;
  useStore.setState({ flowId, flow, ...outcome }, true);
  if (useEditor.getState().flow !== flow) void runTests();
}

const NO_TESTS: FlowTest[] = [];

export function testsOf(flow: Flow): FlowTest[] {
  return flow.tests ?? NO_TESTS;
}
