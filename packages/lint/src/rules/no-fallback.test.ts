import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, sketch } from '../testing/sketch.ts';

const asking = (second) =>
  sketch(
    { a: { type: 'prompt' }, b: {}, c: {} },
    { 'a>b': { when: { question: 'Is it about a bill?' } }, 'a>c': second },
  );

test('two questions get a hint, whose fix adds a fallback', () => {
  const flow = asking({ when: { question: 'Is it about a parcel?' } });
  expect(lintFlow(flow)).toMatchObject([{ rule: 'no-fallback', severity: 'hint', at: 'a' }]);
  const mended = fixed('no-fallback', flow);
  expect(mended.connections.at(-1)).toMatchObject({ from: 'a', fallback: true });
  expect(lintFlow(mended)).toMatchObject([{ rule: 'dead-end', at: 'something_else' }]);
});

test('one question does not', () => {
  expect(lintFlow(asking('input.x'))).toEqual([]);
});
