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

test("an object's fields have controls of their own, and are required only where the object is given", () => {
  const address = {
    type: 'object',
    fields: { city: { type: 'text', required: true }, zip: { type: 'text' } },
  } as const;
  const read = (required: boolean, texts: object) =>
    readFields({ address: { ...address, required } }, new Map(Object.entries(texts)));
  expect(read(false, { 'address.city': 'Oslo' })).toEqual({ values: { address: { city: 'Oslo' } }, faults: new Map() });
  expect(read(false, {})).toEqual({ values: {}, faults: new Map() });
  expect([...read(false, { 'address.zip': '1' }).faults.keys()]).toEqual(['address.city']);
  expect([...read(true, {}).faults.keys()]).toEqual(['address.city']);
});
