import { applyEdits } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { callProblems } from './call-problems.ts';
import { sketch } from './testing/sketch.ts';

const inputs = { 'order.id': { type: 'text', required: true }, note: { type: 'text' } };
const flows = {
  price: sketch({ a: {} }, {}, { name: 'Price', inputs, outputs: { total: '{{a}}' } }),
  open: sketch({ a: {} }),
  policy: sketch({ a: { type: 'trigger', kind: 'request' } }, {}, { inputs }),
};
const calling = (step, instructions = '', rest = {}) =>
  sketch({ sub: { type: 'flow', flow: 'price', ...step }, next: { instructions } }, {}, rest);
const problemsOf = (flow) => callProblems(flow, (name) => flows[name]);

test('a misspelt argument is unknown, and the one that was meant is missing', () => {
  expect(problemsOf(calling({ input: { ordr: '{{input.order}}' } }))).toMatchObject([
    { rule: 'missing-argument', at: 'sub', place: ['input', 'order'], message: expect.stringContaining('"Price"') },
    { rule: 'unknown-argument', at: 'sub', place: ['input', 'ordr'], message: expect.stringContaining('mean order?') },
  ]);
});

test.each(['{{sub.totl}}', '{{previous.totl.net}}', '{{= [l.n for l in stm.sub.totl] }}'])(
  '%s reads no output, and has a fix',
  (text) => {
    const flow = calling({}, text);
    const problems = problemsOf(flow);
    expect(problems).toMatchObject([{ rule: 'unknown-key', message: expect.stringContaining('no output "totl"') }]);
    expect(applyEdits(flow, problems[0].fixes[0].edits)).toEqual(calling({}, text.replace('totl', 'total')));
  },
);

test("a flow's own outputs are checked too", () => {
  expect(problemsOf(calling({}, '', { outputs: { sum: '{{sub.sum}}' } }))).toMatchObject([
    { place: ['outputs', 'sum'] },
  ]);
});

test.each([
  ['all is as declared', calling({ input: { order: { id: 'A' } } }, '{{sub}} {{sub.total.net}} {{sub.error}}')],
  ["the run's input is handed on", calling({})],
  ['the flow is not known', calling({ flow: 'gone', input: { x: 1 } }, '{{sub.x}}')],
  ['the flow declares nothing', calling({ flow: 'open', input: { x: 1 } }, '{{sub.x}}')],
  ['a policy is given a request', calling({ flow: 'policy', input: { order: { id: 'A' }, tool: 'pay' } })],
  [
    'another step may have written the key',
    sketch({ a: { output: 'sub' }, sub: { type: 'flow', flow: 'price' }, b: { instructions: '{{sub.x}}' } }),
  ],
])('nothing is claimed where %s', (_, flow) => {
  expect(problemsOf(flow)).toEqual([]);
});
