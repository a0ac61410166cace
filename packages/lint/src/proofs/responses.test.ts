import { compileFlow, responseIn, runScript } from '@signalbox/engine';
import type { Flow, Step } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { proveFlow } from './prove-flow.ts';

const hook: Partial<Step> = { type: 'trigger', kind: 'webhook' };
const respond: Partial<Step> = { type: 'respond', status: 200, body: { n: '{{input.n}}' } };
const end: Partial<Step> = { type: 'end' };
const look: Partial<Step> = { type: 'action', tool: 'http' };
const small: Partial<Step> = { type: 'condition', when: { expression: 'input.n < 5' } };
const [yes, no] = [{ exit: 'yes' }, { exit: 'no' }] as const;
const [success, failure] = [{ when: { result: 'success' } }, { when: { result: 'failure' } }] as const;
const flowOf = (steps: Parameters<typeof sketch>[0], wires: Parameters<typeof sketch>[1]): Flow =>
  sketch({ hook, ...steps }, wires, { inputs: { n: { type: 'number', required: true } } });

test.each<[string, Flow, string[]]>([
  ['Yes and No', flowOf({ small, a: respond, b: respond }, { 'hook>small': null, 'small>a': yes, 'small>b': no }), []],
  [
    'exclusive conditions',
    flowOf({ a: respond, b: respond }, { 'hook>a': 'input.n < 5', 'hook>b': 'input.n >= 5' }),
    [],
  ],
  [
    'exclusive conditions at two steps',
    flowOf(
      { x: { type: 'join' }, y: { type: 'join' }, a: respond, b: respond },
      { 'hook>x': null, 'hook>y': null, 'x>a': 'input.n < 5', 'y>b': 'input.n >= 5' },
    ),
    [],
  ],
  ['a branch beside it', flowOf({ look, a: respond }, { 'hook>look': null, 'hook>a': null }), []],
  ['a failure with no way', flowOf({ look, a: respond }, { 'hook>look': null, 'look>a': success }), []],
  ['one for when the first fails', flowOf({ a: respond, b: respond }, { 'hook>a': null, 'a>b': failure }), []],
  [
    'one after a loop',
    flowOf(
      { look, a: respond, b: respond },
      { 'hook>look': null, 'look>look': { ...failure, maxRepeats: 2 }, 'look>a': success },
    ),
    [],
  ],
  [
    'another trigger',
    flowOf({ start: { type: 'trigger' }, a: respond, end }, { 'hook>a': null, 'start>end': null }),
    [],
  ],
  ['a No with none', flowOf({ small, a: respond }, { 'hook>small': null, 'small>a': yes }), ['no-response small']],
  [
    'a Failure way with none',
    flowOf({ look, a: respond, end }, { 'hook>look': null, 'look>a': success, 'look>end': failure }),
    ['no-response look'],
  ],
  [
    'a denial with none',
    flowOf({ ask: { type: 'review' }, a: respond }, { 'hook>ask': null, 'ask>a': { exit: 'approved' } }),
    ['no-response ask'],
  ],
  ['two in a row', flowOf({ a: respond, b: respond }, {}), ['second-response b']],
  [
    'conditions that overlap',
    flowOf({ a: respond, b: respond }, { 'hook>a': 'input.n <= 5', 'hook>b': 'input.n >= 5' }),
    ['second-response b'],
  ],
  [
    'one in a loop',
    flowOf({ a: respond, look }, { 'hook>a': null, 'a>look': null, 'look>a': { maxRepeats: 1 } }),
    ['second-response a'],
  ],
])('%s', (_, flow, expected) => {
  const { problems, notProved } = proveFlow(flow);
  const own = problems.filter(({ rule }) => rule.endsWith('-response'));
  expect(own.map(({ rule, at }) => `${rule} ${at}`)).toEqual(expected);
  expect(notProved).toEqual([]);
  for (const { rule, witness = {} } of own) {
    const events = runScript(compileFlow(flow), witness);
    if (rule === 'no-response') expect(responseIn(events)).toBeUndefined();
    else expect(events).toContainEqual(expect.objectContaining({ text: expect.stringContaining('responded already') }));
  }
});
