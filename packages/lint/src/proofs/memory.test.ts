import { compileFlow, pathOf, runScript } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { lintFlow } from '../index.ts';
import { proveFlow } from './prove-flow.ts';

function branchingOn(...expressions: string[]): Flow {
  const fields = { plan: { type: 'text', options: ['free', 'paid'], default: 'free' }, name: { type: 'text' } };
  return {
    formatVersion: 1,
    name: 'Plans',
    settings: { onFailure: 'stop' },
    steps: [
      { id: 'known', type: 'recall', fields },
      ...expressions.map((_, at) => ({ id: `keep${at}`, type: 'remember', values: { plan: 'paid', name: 'Ada' } })),
    ],
    connections: expressions.map((expression, at) => ({
      id: `c${at}`,
      from: 'known',
      to: `keep${at}`,
      when: { expression },
    })),
  } as Flow;
}

test.each([
  ["stm.known.plan == 'gold'", 'type-mismatch never-true'],
  ['exists(stm.known.plan)', 'always-true'],
  ["stm.known.nam == 'Ada'", 'unknown-key'],
])('%s is a problem', (expression, rules) => {
  const flow = branchingOn(expression);
  const { problems, notProved } = proveFlow(flow);
  expect([...lintFlow(flow), ...problems].some(({ rule }) => rules.includes(rule))).toBe(true);
  expect(notProved).toEqual([]);
});

test('a run that only a returning user can have is found, with a script that plays it', () => {
  const flow = branchingOn('not exists(stm.known.name)', "stm.known.plan == 'free'");
  const gap = proveFlow(flow).problems.find(({ rule }) => rule === 'gap');
  expect(gap?.witness).toMatchObject({ user: 'user-1', replies: { known: [{ result: { plan: 'paid' } }] } });
  expect(pathOf(runScript(compileFlow(flow), gap?.witness ?? {})).ran).toEqual(['known']);
});
