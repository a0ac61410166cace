import type { RunCode } from '@signalbox/engine';
import type { Sandbox } from '@signalbox/sandbox/sandbox';
import type { StartThread } from '@signalbox/sandbox/thread';

const startThread: StartThread = (onMessage) => {
  const worker = new Worker(new URL('./code.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = () => onMessage({ broken: 'check that the server is running.' });
  return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
};

let sandbox: Sandbox | undefined;

/** Runs a Code step's code in the browser. Nothing of the sandbox is fetched until then. */
export const runCode: RunCode = async (call, options) => {
  const { Sandbox, DEFAULT_LIMITS } = await import('@signalbox/sandbox/sandbox');
  sandbox ??= new Sandbox(startThread, DEFAULT_LIMITS);
  return sandbox.run(call, options);
};
