import { compileFlow, reportOf, runScript } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, found, sketch } from '../testing/sketch.ts';

const meeting = (left, right, steps = {}, rest = {}) =>
  sketch(
    { top: {}, l: {}, r: {}, meet: { name: 'Wrap up' }, ...steps },
    { 'top>l': null, 'top>r': null, 'l>meet': left, 'r>meet': right },
    rest,
  );
const urgent = { when: { question: 'Is it urgent?' } };

test.each([
  ['input.n > 1', 'input.n > 2'],
  ['input.n > 1', urgent],
  [{ when: { question: 'Is it late?' } }, urgent],
])('%j beside %j is an error at the step, by name', (left, right) => {
  expect(lintFlow(meeting(left, right))).toMatchObject([
    { rule: 'mixed-conditions', severity: 'error', at: 'meet', message: expect.stringContaining('"Wrap up"') },
  ]);
});

test.each([
  [
    'one tree in two spellings',
    meeting('input.n>1.0', { when: { rules: { all: [{ field: 'input.n', op: 'greater_than', value: 1 }] } } }),
  ],
  ['an always', meeting('input.n > 1', null)],
  ['a tool result', meeting('input.n > 1', { when: { result: 'failure' } })],
  ['a join', meeting('input.n > 1', urgent, { meet: { type: 'join' } })],
  ...['condition', 'route', 'prompt', 'subagent', 'review'].map((type) => [
    `a ${type}`,
    meeting('input.n > 1', urgent, { r: { type } }),
  ]),
  ['a loop-back', sketch({ a: {}, b: {}, c: {} }, { 'a>b': 'input.n > 1', 'b>c': null, 'c>b': urgent })],
])('%s is not counted', (_, flow) => {
  expect(found('mixed-conditions', flow)).toEqual([]);
});

test.each([0, 1])('fix %i leaves no problem, and the step runs in the same runs', (choice) => {
  const mended = fixed('mixed-conditions', meeting("'x' in stm.l", "'y' in stm.r"), choice);
  expect(lintFlow(mended)).toEqual([]);
  const timesRun = (l, r) => {
    const events = runScript(compileFlow(mended), { replies: { top: ['Go'], l: [l], r: [r], meet: ['Done'] } });
    return reportOf(events).steps.filter(({ id }) => id === 'meet').length;
  };
  expect([timesRun('x', 'y'), timesRun('x', '-'), timesRun('-', 'y'), timesRun('-', '-')]).toEqual([1, 1, 1, 0]);
});

test("a test's answers follow a question to its new step", () => {
  const flow = meeting('input.n > 1', urgent, {}, { tests: [{ name: 'Urgent', replies: { 'r>meet': [true] } }] });
  expect(fixed('mixed-conditions', flow).tests[0].replies).toEqual({ check_r: [true] });
});
