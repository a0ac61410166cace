import type { Json } from '@signalbox/conditions';
import { SEARCHED_VALUES } from '@signalbox/contracts/overview';
import { expect, test } from 'vitest';
import { termOf, termsOf } from './search-terms.ts';

const run = { id: '01900000-0000-7000-8000-0000deadbeef', flowId: 'orders' };
const finds = (input: Json, text: string): boolean => termsOf(run, input).includes(termOf(run.flowId, text));

test.each<[Json, string, boolean]>([
  [{}, 'DEADBEEF', true],
  [{ a: [{ b: { order: 1042 } }] }, '1042', true],
  [{ order: 10_420 }, '1042', false],
  [{ name: ' Zoe\u0308 Müller ' }, 'zoë MÜLLER', true],
  [{ order: '１０４２' }, '1042', true],
  [{ body: 'Where is order #A-1042? Write to <ann@example.com>.' }, 'a-1042', true],
  [{ body: 'Where is order #A-1042? Write to <ann@example.com>.' }, 'ann@example.com', true],
  [{ body: 'Where is order #A-1042?' }, 'order', false],
  [{ body: `${' '.repeat(9996)}104299` }, '1042', false],
  [{ order: 1 }, 'order', false],
])('in %j, a search for %s finds the run: %s', (input, text, isFound) => {
  expect(finds(input, text)).toBe(isFound);
});

test('a large input has no more terms than the limit, and its own fields come before the items of its lists', () => {
  const lines = Array.from({ length: 50_000 }, (_, sku) => ({ sku }));
  const input = { lines, text: 'x1 '.repeat(100_000), order: { customer: { number: 'C-7' } } };
  expect(termsOf(run, input)).toHaveLength(SEARCHED_VALUES + 1);
  expect([finds(input, 'C-7'), finds(input, '3'), finds(input, '49999')]).toEqual([true, true, false]);
});
