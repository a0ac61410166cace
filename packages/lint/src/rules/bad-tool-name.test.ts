import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const messagesFor = (id: string, kind = 'tool') =>
  found('bad-tool-name', sketch({ [id]: { type: 'trigger', kind } })).map(({ message }) => message);

test.each([
  ['look up', 'plain letters'],
  ['orders.find', 'plain letters'],
  ['größe', 'plain letters'],
  ['a'.repeat(65), 'up to 64'],
  ['get_run', 'own tools'],
])('a tool trigger with the id %s is reported', (id, words) => {
  expect(messagesFor(id)).toEqual([expect.stringContaining(words)]);
});

test('a sound name is not, nor is the id of another kind of trigger', () => {
  expect(messagesFor('Look-up_2')).toEqual([]);
  expect(messagesFor('look up', 'webhook')).toEqual([]);
});
