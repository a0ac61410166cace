import type { Fields } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { readFields, textsOf } from './field-texts.ts';

const fields: Fields = {
  'order.total': { type: 'number', required: true },
  order: { type: 'object' },
  code: { type: 'text' },
  rush: { type: 'boolean' },
};
const read = (texts: Record<string, string>) => readFields(fields, new Map(Object.entries(texts)));

test('each field is read as its declared type, and a dotted name nests', () => {
  const { values, faults } = read({ 'order.total': '0', order: '{"id": 7}', code: '007', rush: 'false' });
  expect(values).toEqual({ order: { id: 7, total: 0 }, code: '007', rush: false });
  expect(faults.size).toBe(0);
  expect(readFields(fields, textsOf(fields, values)).values).toEqual(values);
});

test.each(['', ' ', '12,5', 'Infinity'])('%j is refused for a required number', (total) => {
  expect([...read({ 'order.total': total }).faults.keys()]).toEqual(['order.total']);
});
