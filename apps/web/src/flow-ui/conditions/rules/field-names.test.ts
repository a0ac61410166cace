import { printPath } from '@signalbox/conditions';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRequestField, showRequestField } from './field-names.ts';

test.each([
  ['tool name', 'input.tool'],
  ['tool', 'input.tool'],
  ['Server', 'input.server'],
  ['agent.slug', 'input.agent.slug'],
  ['agent.name', 'input.agent.name'],
  ['agent', 'input.agent'],
  ['args.tool', 'input.args.tool'],
  ['args.agent.name', 'input.args.agent.name'],
  ["args['x-trace']", "input.args['x-trace']"],
  ['tool_id', 'input.args.tool_id'],
  ['agents', 'input.args.agents'],
  ['amount', 'input.args.amount'],
  ['args.amount', 'input.args.amount'],
  ['order.address.city', 'input.args.order.address.city'],
  ['items[0].sku', 'input.args.items[0].sku'],
  ['x-trace id', "input.args['x-trace id']"],
  ['stm.risk', 'stm.risk'],
  [' ', ''],
])('"%s" is the field %s', (typed, field) => {
  expect(readRequestField(typed)).toBe(field);
});

test('what is shown for a field reads back as that field', () => {
  const key = fc.oneof(
    fc.constantFrom('args', 'tool', 'server', 'agent', 'slug', 'stm', 'input', 'Tool name'),
    fc.string(),
    fc.nat(3),
  );
  const property = fc.property(fc.constantFrom([], ['args']), fc.array(key, { maxLength: 3 }), (prefix, keys) => {
    const field = printPath({ root: 'input', keys: [...prefix, ...keys] });
    expect(readRequestField(showRequestField(field))).toBe(field);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
