import type { Fields } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { formatRequest } from '../agents/reply-format.ts';
import { rehearse } from '../testing/rehearse.ts';

const fields: Fields = {
  lines: {
    type: 'list',
    required: true,
    items: { type: 'object', fields: { qty: { type: 'number', required: true }, note: { type: 'text' } } },
  },
};
const fetching = sketch({ get: { type: 'action', tool: 'orders', fields } });

test("an action's answer that fits its fields is kept whole", () => {
  const result = { lines: [{ qty: 1, note: null }], more: true };
  expect(rehearse(fetching, { replies: { get: [{ result }] } }).stm.get).toEqual(result);
});

test('one that does not fails the step, and says that the tool was called', () => {
  const { failed, stm } = rehearse(fetching, { replies: { get: [{ result: { lines: [{ qty: '1' }] } }] } });
  expect(failed).toEqual(['get']);
  expect(stm.get).toMatchObject({
    error: `orders was called, but its answer doesn't fit the declared fields: "lines[0].qty" must be a number, but is text.`,
  });
});

test('a model is told of nested fields, and asked again where it breaks one', () => {
  expect(formatRequest({ fields }).split('\n').slice(1)).toEqual([
    '- lines: list; required',
    '  - (each item): object',
    '    - qty: number; required',
    '    - note: text; optional',
  ]);
  const replies = { read: ['{"lines":[{}]}', '{"lines":[{"qty":2,"note":null}]}'] };
  expect(rehearse(sketch({ read: { fields } }), { replies }).stm.read).toEqual({ lines: [{ qty: 2 }] });
});
