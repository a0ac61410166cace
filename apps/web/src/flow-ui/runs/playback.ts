import type { Script } from '@signalbox/graph';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { openDock } from '../../session/panes.ts';
import { useEditor } from '../../session/store.ts';
import { toastError } from '../../ui/toast.ts';
import { show } from './shown-runs.ts';

/** Runs the script on the open flow, in the browser, and plays the run on the canvas. */
export async function playScript(script: Script, title: string): Promise<void> {
  const { flow, flowId } = useEditor.getState();
  try {
    const [{ compileFlow, runScript }, called] = await Promise.all([import('@signalbox/engine'), calledFlowsOf(flow)]);
    const compiled = compileFlow(flow, (name) => called.get(name));
    show({ playback: { title, events: runScript(compiled, script) } }, flowId);
    openDock('preview');
  } catch (error) {
    toastError(error);
  }
}
