import { applyEdits, diffFlows, type Flow, renameField, renameKey, renameOutput } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { errorsOf, lintFlow } from './lint-flow.ts';
import { proveFlow } from './proofs/index.ts';
import { fixed, found, sketch } from './testing/sketch.ts';

const giving = (outputs: Flow['outputs'], rest = {}): Flow =>
  sketch(
    {
      score: { fields: { risk: { type: 'number' } } },
      all: { type: 'each', over: '[1]' },
      inner: { parent: 'all' },
    },
    {},
    { outputs, ...rest },
  );

test('outputs may read what any step wrote', () => {
  expect(lintFlow(giving({ risk: '{{score.risk}}', all: ['{{all}}'], last: '{{previous.x}}' }))).toEqual([]);
});

test('a typo in one is found and fixed', () => {
  const flow = giving({ risk: '{{scor.risk}}' });
  expect(found('unknown-key', flow)).toMatchObject([
    {
      at: 'flow',
      place: ['outputs', 'risk'],
      message: expect.stringContaining('so the output risk is always left out'),
    },
  ]);
  expect(fixed('unknown-key', flow).outputs).toEqual({ risk: '{{score.risk}}' });
  expect(fixed('literal-braces', giving({ n: '{{score.risk + 1}}' })).outputs).toEqual({
    n: '{{= stm.score.risk + 1 }}',
  });
  expect(errorsOf(giving({ n: '{{= 1 + }}' }))).toMatchObject([{ rule: 'syntax', at: 'flow' }]);
});

test("an item's key is not among what they can read", () => {
  expect(found('not-upstream', giving({ n: '{{inner}}' }))[0]?.message).toContain('for one item of "all"');
});

test('they follow a renamed key or field, and tests follow a renamed output', () => {
  const flow = giving({ risk: '{{score.risk}}' }, { tests: [{ name: 'T', expect: { result: { risk: 1 } } }] });
  expect(applyEdits(flow, renameKey(flow, 'score', 'mark')).outputs).toEqual({ risk: '{{mark.risk}}' });
  expect(applyEdits(flow, renameField(flow, 'score', 'risk', 'level')).outputs).toEqual({ risk: '{{score.level}}' });
  expect(applyEdits(flow, renameOutput(flow, 'risk', 'danger'))).toMatchObject({
    outputs: { danger: '{{score.risk}}' },
    tests: [{ expect: { result: { danger: 1 } } }],
  });
});

test('a diff tells of outputs, and of arguments even where there are none', () => {
  const calling = (input?: object) => sketch({ call: { type: 'flow', flow: 'other', input } });
  expect(diffFlows(giving({}), giving({ n: '{{all}}' }))[0]?.text).toMatch(/^The output n /);
  expect(diffFlows(calling(), calling({}))[0]?.text).toContain('passing its own arguments was turned on');
});

test.each([
  { type: 'flow', flow: 'other', input: { n: '{{k}}' } },
  { type: 'code', code: 'const main = () => 1', inputs: { n: '{{k}}' } },
])('a value that a run may lack is proved to be left out of what $type is given', (step) => {
  const flow = sketch(
    { go: { type: 'trigger' }, a: { type: 'set', values: { k: 1 } }, b: step },
    { 'go>a': 'input.x', 'go>b': 'not input.x', 'a>b': null },
  );
  const { problems } = proveFlow(flow, () => sketch({ only: { type: 'set' } }));
  expect(problems.find(({ rule }) => rule === 'maybe-missing')?.message).toContain('so n is left out');
});
