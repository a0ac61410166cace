import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const total = { type: 'number', default: '{{input.total}}' } as const;
const placesIn = (fields: object, before: object = { type: 'trigger' }): unknown[] =>
  found('bad-review', sketch({ before, check: { type: 'review', fields } } as never)).map(({ place }) => place);

test("a default that can't fit and a file are pointed at", () => {
  expect(placesIn({ total, note: { type: 'text', default: 5 } })).toEqual([]);
  expect(placesIn({ total: { ...total, default: 'none' } })).toEqual([['fields', 'total', 'default']]);
  expect(placesIn({ scans: { type: 'list', items: { type: 'file' } } })).toEqual([['fields', 'scans']]);
  expect(placesIn({ total: { ...total, min: 5, max: 4 } })).toEqual([['fields', 'total']]);
});

test("fields are of no use in a policy, or where the key is another step's", () => {
  expect(placesIn({ total }, { type: 'trigger', kind: 'request' })).toEqual([['fields']]);
  expect(placesIn({ total }, { type: 'set', values: { check: 1 } })).toEqual([['output']]);
  expect(placesIn({}, { type: 'set', values: { check: 1 } })).toEqual([]);
});
