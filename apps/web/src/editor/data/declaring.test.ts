import { expect, test } from 'vitest';
import { withSeen } from './declaring.ts';

test('adds what was seen, at any depth, and changes nothing that is declared', () => {
  const declared = {
    id: { type: 'text', required: true },
    'customer.name': { type: 'text' },
    lines: { type: 'list', items: { type: 'object', fields: { sku: { type: 'text', description: 'Its code' } } } },
  };
  const sample = { id: 7, customer: { name: 'A', vip: true }, lines: [{ sku: 'a', qty: 1 }], total: 3 };
  const fuller = withSeen(declared, [sample]);
  expect(fuller).toEqual({
    ...declared,
    lines: {
      type: 'list',
      items: { type: 'object', fields: { ...declared.lines.items.fields, qty: { type: 'number' } } },
    },
    total: { type: 'number' },
  });
  expect(withSeen(fuller, [sample])).toBe(fuller);
  expect(withSeen(undefined, [{ nothing: null }])).toBeUndefined();
});
