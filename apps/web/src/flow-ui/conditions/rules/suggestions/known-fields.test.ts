import { expect, test } from 'vitest';
import { knownFields } from './known-fields.ts';
import { gatheredSightings, registeredSightings, sightingsInRequest, toolsRequiredBy } from './request-fields.ts';

const tool = (name, properties) => ({
  name: `payments.${name}`,
  server: { slug: 'payments', name: 'Payments', tool: name },
  inputSchema: { type: 'object', properties },
});
const refund = (args) => ({ tool: 'refund', server: 'payments', args });
const sources = {
  catalogue: {
    tools: [
      tool('refund', { amount: { type: 'integer' }, currency: { type: 'string', enum: ['USD', 'EUR'] } }),
      tool('search', { filter: { $ref: '#' } }),
    ],
    servers: [
      { slug: 'payments', name: 'Payments' },
      { slug: 'crm', name: 'Customer records' },
    ],
  },
  traffic: [
    refund({ amount: '600', currency: 'EUR', days: '3' }),
    refund({ amount: '700', days: 2, order: { address: { city: 'Oslo' } } }),
    refund({ days: 1 }),
    { tool: 'search', args: { query: 'late' } },
  ],
};
const known = (tools) =>
  knownFields([
    ...registeredSightings(sources),
    ...gatheredSightings(sources, tools),
    ...sightingsInRequest(refund({ currency: 'NOK' }), 'sample'),
  ]);
const valuesOf = (field) =>
  known()
    .get(field)
    .values.map(({ value, name, origins }) => [value, name, [...origins]]);

test('fields and values say where they came from, and the usual values come first', () => {
  expect([...known().get('input.args.order.address.city').origins]).toEqual(['traffic']);
  expect(valuesOf('input.args.currency')).toEqual([
    ['EUR', undefined, ['schema', 'traffic']],
    ['USD', undefined, ['schema']],
    ['NOK', undefined, ['sample']],
  ]);
});

test('a server that has had no call is offered, with its name', () => {
  expect(valuesOf('input.server')).toContainEqual(['crm', 'Customer records', ['registered']]);
});

test('a schema settles the type, and without one most of the traffic does', () => {
  expect(known().get('input.args.amount').kind).toBe('number');
  expect(known().get('input.args.days').kind).toBe('number');
});

test('a schema that refers to itself gives a bounded list', () => {
  expect(known().has('input.args.filter.filter')).toBe(true);
  expect(known().size).toBeLessThan(40);
});

test('rules that can pass for one tool only are offered its arguments', () => {
  const isRefund = { field: 'input.tool', op: 'equals', value: 'refund' };
  expect(known(toolsRequiredBy({ rules: { all: [isRefund] } })).has('input.args.query')).toBe(false);
  expect(known(toolsRequiredBy({ rules: { any: [isRefund] } })).has('input.args.query')).toBe(true);
  expect(toolsRequiredBy({ expression: "input.tool == 'refund' and input." })).toEqual(['refund']);
});

test('fields inside lists are offered, from a schema and from any item of a request', () => {
  const order = tool('order', { items: { anyOf: [{ items: { $ref: '#/$defs/item' } }, { type: 'null' }] } });
  order.inputSchema.$defs = { item: { properties: { sku: { type: 'string' } } } };
  const traffic = [{ tool: 'order', args: { items: [{ sku: 'A' }, { sku: 'B', gift: true }] } }];
  const fields = knownFields(gatheredSightings({ catalogue: { tools: [order] }, traffic }));
  expect([...fields.get('input.args.items[0].sku').origins]).toEqual(['schema', 'traffic']);
  expect(fields.get('input.args.items[0].gift').kind).toBe('boolean');
});
