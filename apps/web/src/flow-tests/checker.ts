import type { Flow } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import type { GeneratedTests } from '@signalbox/lint/proofs';
import { type Remote, wrap } from 'comlink';
import { calledFlowsOf } from './called-flows.ts';
import type { Checker } from './checker.worker.ts';
import type { Suite } from './run-suite.ts';

let started: { checker: Remote<Checker>; broken: Promise<never> } | undefined;

/** Has the work done in a web worker, so that it never holds up typing. */
async function check<Result>(
  flow: Flow,
  work: (checker: Remote<Checker>, called: Map<string, Flow>) => Promise<Result>,
): Promise<Result> {
  const called = await calledFlowsOf(flow);
  started ??= start();
  return Promise.race([work(started.checker, called), started.broken]);
}

export function suiteOf(flow: Flow): Promise<Suite> {
  return check(flow, (checker, called) => checker.runSuite(flow, called));
}

export function generatedTestsOf(flow: Flow): Promise<GeneratedTests> {
  return check(flow, (checker, called) => checker.generateTests(flow, called));
}

export function newProblemsOf(before: Flow | undefined, after: Flow): Promise<Problem[]> {
  return check(after, (checker, called) => checker.newProblems(before, after, called));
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
