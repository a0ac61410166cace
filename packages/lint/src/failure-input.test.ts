import { expect, test } from 'vitest';
import { lintFlow } from './lint-flow.ts';
import { proveFlow } from './proofs/index.ts';

const flowWith = (afterStart: string, afterFailure: string) => ({
  formatVersion: 1,
  name: 'Orders',
  inputs: { order: { type: 'number', required: true } },
  steps: [
    { id: 'start', type: 'trigger' },
    { id: 'alarm', type: 'trigger', kind: 'failure' },
    { id: 'done', type: 'end' },
    { id: 'told', type: 'end' },
  ],
  connections: [
    { id: 'work', from: 'start', to: 'done', when: { expression: afterStart } },
    { id: 'tell', from: 'alarm', to: 'told', when: { expression: afterFailure } },
  ],
});
const found = (problems, rule) => problems.filter((problem) => problem.rule === rule).map(({ at }) => at);

test('each trigger has its own input, for typos and for proofs', () => {
  expect(found(lintFlow(flowWith('input.order > 1', "'x' in input.error")), 'unknown-key')).toEqual([]);
  expect(found(lintFlow(flowWith("'x' in input.error", 'input.order > 1')), 'unknown-key')).toEqual(['work', 'tell']);
  const { problems } = proveFlow(flowWith('exists(input.order)', 'not exists(input.order) and not exists(input.link)'));
  expect([found(problems, 'always-true'), found(problems, 'never-true')]).toEqual([['work'], ['tell']]);
});
