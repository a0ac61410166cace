import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { lintFlow } from '../index.ts';
import { proveFlow } from './prove-flow.ts';

function leavingBy(exit: 'approved' | 'denied', expression: string): Flow {
  return {
    formatVersion: 1,
    name: 'Check',
    steps: [
      { id: 'check', type: 'review', fields: { total: { type: 'number', required: true, default: 10 } } },
      { id: 'test', type: 'condition', when: { expression } },
      { id: 'yes', type: 'end' },
      { id: 'no', type: 'end' },
    ],
    connections: [
      { id: 'a', from: 'check', to: 'test', exit },
      { id: 'b', from: 'test', to: 'yes', exit: 'yes' },
      { id: 'c', from: 'test', to: 'no', exit: 'no' },
    ],
  };
}

test.each([
  ['approved', "stm.check.decision == 'denied'", ['never-true']],
  ['approved', 'exists(stm.check.values.total)', ['always-true']],
  ['denied', 'exists(stm.check.values.total)', []],
  ['approved', 'stm.check.values.total > 100', []],
  ['approved', "stm.check.comment == ''", []],
  ['approved', 'stm.check.values.totl > 100', ['unknown-key']],
] as const)('once it is %s, %s has the problems %j', (exit, expression, rules) => {
  const flow = leavingBy(exit, expression);
  const { problems, notProved } = proveFlow(flow);
  expect([[...lintFlow(flow), ...problems].map(({ rule }) => rule), notProved]).toEqual([rules, []]);
});
