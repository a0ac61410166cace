import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const waiting = (a, rest?) =>
  sketch({ a: { type: 'prompt', ...a }, b: {} }, { 'a>b': { when: { result: 'success' } } }, rest);

test('a prompt needs a tool, of its own or of its agent, to have a tool result', () => {
  expect(found('no-tools', waiting({}))).toMatchObject([{ at: 'a>b', place: ['when'] }]);
  expect(found('no-tools', waiting({ tools: ['http'] }))).toEqual([]);
  expect(found('no-tools', waiting({}, { agents: [{ id: 'clerk', knowledge: ['menu'] }] }))).toEqual([]);
});
