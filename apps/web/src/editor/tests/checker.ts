import type { Flow, Guarantee } from '@signalbox/graph';
import type { KnownTools, Problem } from '@signalbox/lint';
import type { Behaviour, GeneratedTests } from '@signalbox/lint/proofs';
import type { Remote } from 'comlink';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { LazyWorker } from '../../ui/lazy-worker.ts';
import type { Checker } from './checker.worker.ts';
import type { Suite } from './run-suite.ts';

const worker = new LazyWorker<Checker>(
  () => new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }),
);

/** Has the work done in a web worker, so that it never holds up typing. */
async function check<Result>(
  flow: Flow,
  work: (checker: Remote<Checker>, called: Map<string, Flow>) => Promise<Result>,
): Promise<Result> {
  const called = await calledFlowsOf(flow);
  return worker.call((checker) => work(checker, called));
}

export function suiteOf(flow: Flow): Promise<Suite> {
  return check(flow, (checker, called) => checker.runSuite(flow, called));
}

export function generatedTestsOf(flow: Flow): Promise<GeneratedTests> {
  return check(flow, (checker, called) => checker.generateTests(flow, called));
}

export function suggestedGuaranteesOf(flow: Flow): Promise<Guarantee[]> {
  return check(flow, (checker, called) => checker.suggestGuarantees(flow, called));
}

/** Both versions call the flows that are published now. */
export async function behaviourOf(before: Flow, after: Flow): Promise<Behaviour> {
  const calledBefore = await calledFlowsOf(before);
  return check(after, (checker, called) =>
    checker.compareBehaviour(before, after, new Map([...calledBefore, ...called])),
  );
}

export function newProblemsOf(before: Flow | undefined, after: Flow, tools: KnownTools): Promise<Problem[]> {
  return check(after, (checker, called) => checker.newProblems(before, after, called, tools));
}
