import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';
import { failuresIn } from './failures.ts';

const down = { error: 'Down' };
const prompt = { type: 'prompt', greeting: 'Hi', extract: { n: { type: 'number' } } };

test.each([
  ['a step', { a: {} }, {}, { replies: { a: [down] } }],
  ['an action', { a: { type: 'action', tool: 'x' } }, {}, { replies: { a: [down] } }],
  ["an agent's tool", { a: {} }, {}, { replies: { a: [{ tool: 'x', ...down }, 'Sorry.'] } }],
  ['a question', { a: {}, b: {} }, { 'a>b': { when: { question: 'Paid?' } } }, { replies: { 'a>b': [down] } }],
  ['a route', { a: { type: 'route', by: 'model' }, b: {} }, { 'a>b': null }, { replies: { a: [down] } }],
  ['an extraction', { a: prompt }, {}, { messages: [{ text: '7', ...down }], replies: { a: ['Again?'] } }],
])('%s that fails counts once', (_, steps, connections, script) => {
  expect(failuresIn(rehearse(sketch(steps, connections), script).events)).toBe(1);
});

test('a reply that fits at the second asking is no failure', () => {
  const { events } = rehearse(sketch({ a: { markers: ['YES'] } }, {}), { replies: { a: ['Hm', 'YES'] } });
  expect(failuresIn(events)).toBe(0);
});
