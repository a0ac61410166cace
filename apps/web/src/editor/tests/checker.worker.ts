import '../../api/no-eval.ts';
import type { Flow } from '@signalbox/graph';
import { generateTests } from '@signalbox/lint/proofs';
import { expose } from 'comlink';
import { newProblems } from './new-problems.ts';
import { runSuite } from './run-suite.ts';

const checker = {
  runSuite,
  newProblems,
  generateTests: (flow: Flow, called: ReadonlyMap<string, Flow>) => generateTests(flow, (name) => called.get(name)),
};
export type Checker = typeof checker;

expose(checker);
