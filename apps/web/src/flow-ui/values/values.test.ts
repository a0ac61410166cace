import { expect, test } from 'vitest';
import { columnsOf, tablesIn } from './tables.ts';
import { keysOf, openedToFit, treeRows } from './tree-rows.ts';
import { searchFor, summaryOf } from './value-text.ts';

const order = {
  status: 200,
  body: {
    total: 30,
    customer: { name: 'Zoë (VIP)' },
    lines: [
      { sku: 'a', qty: 1 },
      { sku: 'b', note: 'gift' },
    ],
  },
};
const shown = (value, state = {}) =>
  treeRows(value, { toggled: new Map(), isOpenAtFirst: () => false, ...state }).map((row) => keysOf(row).join('.'));

test('opens the outer levels that fit, and the first item of a list', () => {
  const within = (room) => shown(order, { isOpenAtFirst: (id) => openedToFit(order, room).has(id) });
  expect(within(4)).toEqual(['status', 'body']);
  expect(within(30)).toContain('body.lines.0.qty');
  expect(within(30)).not.toContain('body.lines.1.sku');
});

test('a search leaves the way to each name or value that holds the very characters', () => {
  expect(shown(order, { search: searchFor('(vip') })).toEqual(['body', 'body.customer', 'body.customer.name']);
  expect(shown(order, { search: searchFor('NOTE') })).toEqual([
    'body',
    'body.lines',
    'body.lines.1',
    'body.lines.1.note',
  ]);
  expect(shown(order, { search: searchFor('.*') })).toEqual([]);
});

test('a branch that was closed during a search stays, with nothing under it', () => {
  expect(shown(order, { search: searchFor('gift'), toggled: new Map([['/"body"', false]]) })).toEqual(['body']);
});

test('names that look alike are different rows', () => {
  const value = { 'a/b': 1, a: { b: 2 }, list: [1], object: { 0: 1 } };
  const ids = treeRows(value, { toggled: new Map(), isOpenAtFirst: () => true }).map(({ id }) => id);
  expect(new Set(ids).size).toBe(7);
});

test('a summary tells text from numbers, spells out what would reorder it, and stays short', () => {
  expect(summaryOf({ amount: '600', count: 600, to: 'a\u202eb' }, 80)).toBe(
    '{amount: "600", count: 600, to: "a\\u202eb"}',
  );
  expect(summaryOf(order, 200)).toBe('{status: 200, body: {total: 30, customer: {1 field}, lines: [2 items]}}');
  const huge = { text: 'x'.repeat(1e6), numbers: Array.from({ length: 1e5 }, (_, n) => n) };
  for (const value of [huge, huge.numbers]) expect(summaryOf(value, 80).length).toBeLessThan(100);
});

test('a table is any list of objects, with a column for each field of any item', () => {
  const [table, ...others] = tablesIn({ ...order, tags: ['a'], none: [] });
  expect([table.keys, others]).toEqual([['body', 'lines'], []]);
  expect(columnsOf(table.items)).toEqual(['sku', 'qty', 'note']);
});
