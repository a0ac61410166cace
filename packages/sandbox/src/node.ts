import { Worker } from 'node:worker_threads';
import { Sandbox, type SandboxLimits } from './sandbox.ts';
import type { StartThread } from './thread.ts';

/** The build puts `code-thread.js` beside the chunk that holds this module. */
const THREAD_FILE = import.meta.url.endsWith('.ts') ? './node-thread-from-source.mjs' : './code-thread.js';

const startThread: StartThread = (onMessage) => {
  const worker = new Worker(new URL(THREAD_FILE, import.meta.url), { env: {}, execArgv: [] });
  worker.on('message', onMessage);
  worker.on('error', (error) => onMessage({ broken: String(error) }));
  // While a job runs, its timer keeps the process alive. An idle thread must not.
  worker.unref();
  return { post: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
};

export function nodeSandbox(limits: SandboxLimits): Sandbox {
  return new Sandbox(startThread, limits);
}
