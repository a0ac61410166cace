import '../../api/no-eval.ts';
import { compileFlow } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import { compareBehaviour, generateTests, suggestGuarantees } from '@signalbox/lint/proofs';
import { expose } from 'comlink';
import { runCode } from '../../flow-ui/runs/run-code.ts';
import { newProblems } from './new-problems.ts';
import { runSuite } from './run-suite.ts';

const checker = {
  runSuite: (flow: Flow, called: ReadonlyMap<string, Flow>) => runSuite(flow, called, runCode),
  newProblems,
  compareBehaviour(before: Flow, after: Flow, called: ReadonlyMap<string, Flow>) {
    const findFlow = (name: string): Flow | undefined => called.get(name);
    return compareBehaviour(compileFlow(before, findFlow), compileFlow(after, findFlow));
  },
  suggestGuarantees: (flow: Flow, called: ReadonlyMap<string, Flow>) =>
    suggestGuarantees(flow, (name) => called.get(name)),
  async generateTests(flow: Flow, called: ReadonlyMap<string, Flow>) {
    const missing = new Set((await runSuite(flow, called, runCode)).coverage.missing);
    const taken = (flow.connections ?? []).flatMap(({ id }) => (missing.has(id) ? [] : id));
    return generateTests(flow, (name) => called.get(name), taken);
  },
};
export type Checker = typeof checker;

expose(checker);
