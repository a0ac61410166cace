import type { Script } from '@signalbox/graph';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { openDock } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { toastError } from '../../ui/toast.ts';
import { runCode } from './run-code.ts';
import { show } from './shown-runs.ts';

/** Runs the script on the open flow, in the browser, and plays the run on the canvas. */
export async function playScript(session: FlowSession, script: Script, title: string): Promise<void> {
  const { flow } = session.state;
  try {
    const [{ compileFlow, runScriptInSlices, toTheEnd }, called] = await Promise.all([
      import('@signalbox/engine'),
      calledFlowsOf(flow),
    ]);
    const compiled = compileFlow(flow, (name) => called.get(name));
    const events = await toTheEnd(runScriptInSlices(compiled, script, runCode));
    show(session, { playback: { title, events } });
    openDock(session, 'preview');
  } catch (error) {
    toastError(error);
  }
}
