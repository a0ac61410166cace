import type { Flow } from '@signalbox/graph';
import { type Remote, wrap } from 'comlink';
import { calledFlowsOf } from './called-flows.ts';
import type { Checker } from './checker.worker.ts';
import type { Suite } from './run-suite.ts';

let started: { checker: Remote<Checker>; broken: Promise<never> } | undefined;

/** Has the checks done in a web worker, so that none holds up typing. */
export function check<Result>(work: (checker: Remote<Checker>) => Promise<Result>): Promise<Result> {
  started ??= start();
  return Promise.race([work(started.checker), started.broken]);
}

export async function suiteOf(flow: Flow): Promise<Suite> {
  const called = await calledFlowsOf(flow);
  return check((checker) => checker.runSuite(flow, called));
}

function start(): NonNullable<typeof started> {
  const worker = new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' });
  // A worker that fails to load answers nothing, so its callers would wait for good.
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      started = undefined;
      worker.terminate();
      reject(new Error('The checks could not be loaded. Check that the server is running.'));
    };
  });
  return { checker: wrap<Checker>(worker), broken };
}
