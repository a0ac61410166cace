import { type DifyImport, importDifyApp } from '@signalbox/dify';
import { type Flow, readFlow, UnreadableError } from '@signalbox/graph';

/** The flow in the text, or the one that it converts to. A flow is tried first, so that it is parsed only once. */
export function readFlowOrApp(text: string): { flow: Flow; dify?: DifyImport } {
  try {
    return { flow: readFlow(text) };
  } catch (error) {
    const dify = error instanceof UnreadableError && importDifyApp(text);
    if (!dify) throw error;
    return { flow: dify.flow, dify };
  }
}
