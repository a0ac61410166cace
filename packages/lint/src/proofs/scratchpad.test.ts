import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { sketch } from '../testing/sketch.ts';
import { proveFlow } from './index.ts';

const join = { type: 'join' };
const set = (values) => ({ type: 'set', values });
const claims = (flow) => proveFlow(flow).problems.map(({ rule, at }) => `${rule} ${at}`);

test('a meeting sees a write whose branch was then skipped', () => {
  const flow = sketch(
    { go: join, score: set({ risk: 2 }), escalate: join, meet: join, file: join },
    {
      'go>score': null,
      'score>escalate': 'input.urgent',
      'escalate>meet': null,
      'go>meet': null,
      'meet>file': 'stm.risk == 2',
    },
  );
  expect(claims(flow)).toEqual(['always-true meet>file']);
});

test('a meeting may see what a prompt gathered before its agent went back', () => {
  const flow = sketch(
    {
      first: { type: 'prompt' },
      second: { type: 'prompt', extract: { name: { type: 'text' } } },
      meet: join,
      use: join,
    },
    {
      'first>second': "previous == 'on'",
      'first>meet': "previous == 'skip'",
      'second>meet': 'false',
      'meet>use': 'exists(stm.name)',
    },
  );
  expect(claims(flow)).not.toContain('never-true meet>use');
});

test("a Set's key is missing just where its placeholder has no value", () => {
  const flow = sketch(
    { keep: set({ total: 'Pay {{input.total}}' }), missing: join, never: join },
    { 'keep>missing': 'not exists(stm.total)', 'keep>never': 'exists(stm.total) and not exists(input.total)' },
  );
  expect(claims(flow).filter((claim) => claim.startsWith('never-true'))).toEqual(['never-true keep>never']);
});

test('the problems of a Set say that it clears the key, and are not told again where the key is read', () => {
  const steps = { go: join, get: {}, keep: set({ copy: '{{get}}' }), use: { instructions: '{{copy}}' } };
  const wires = { 'go>get': 'input.get', 'get>keep': null, 'go>keep': null, 'keep>use': null };
  expect(proveFlow(sketch(steps, wires)).problems).toMatchObject([
    { rule: 'maybe-missing', at: 'keep', message: expect.stringContaining('so copy is cleared') },
  ]);
  expect(lintFlow(sketch({ keep: set({ copy: '{{nothing}}' }) }))).toMatchObject([
    { rule: 'unknown-key', message: expect.stringContaining('so copy is always cleared') },
  ]);
});
