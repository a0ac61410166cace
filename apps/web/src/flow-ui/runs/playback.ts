import type { Script } from '@signalbox/graph';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { openDock } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { toastError } from '../../ui/toast.ts';
import { show } from './shown-runs.ts';

/** Runs the script on the open flow, in the browser, and plays the run on the canvas. */
export async function playScript(session: FlowSession, script: Script, title: string): Promise<void> {
  const { flow } = session.state;
  try {
    const [{ compileFlow, runScript }, called] = await Promise.all([import('@signalbox/engine'), calledFlowsOf(flow)]);
    const compiled = compileFlow(flow, (name) => called.get(name));
    show(session, { playback: { title, events: runScript(compiled, script) } });
    openDock(session, 'preview');
  } catch (error) {
    toastError(error);
  }
}
