import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { toolChecker } from './tool-problems.ts';

const tool = (name, inputSchema) => ({ name: `pay.${name}`, server: { slug: 'pay', tool: name }, inputSchema });
const check = toolChecker({
  servers: [],
  tools: [
    tool('refund', {
      properties: { amount: {}, items: { items: { $ref: '#/$defs/item' } }, extra: { type: 'object' } },
      $defs: { item: { properties: { sku: {} } } },
    }),
    tool('search', { properties: { query: {} } }),
    tool('send', { properties: { text: {}, file: {} }, anyOf: [{ required: ['text'] }, { required: ['file'] }] }),
    tool('anything', { properties: {}, additionalProperties: true }),
  ],
});
const problemsOf = (when) =>
  check(sketch({ go: { type: 'trigger', kind: 'request' }, big: { type: 'condition', when } }, { 'go>big': null }));

test('a rule on an argument that its tool lacks is pointed at, with the nearest', () => {
  const all = [
    { field: 'input.tool', op: 'in', value: ['refund'] },
    { any: [{ field: 'input.args.amont', op: 'greater_than', value: 500 }] },
  ];
  expect(problemsOf({ rules: { all } })).toMatchObject([
    {
      rule: 'unknown-argument',
      place: ['when', 'rules', 'all', 1, 'any', 0],
      message: expect.stringMatching(/has no argument "amont".*Did you mean amount\?/),
    },
  ]);
});

test.each([
  ["input.tool == 'refund' and input.args.tool == 'refund'", 1],
  ["input.tool == 'refund' and input.args.items[0].skew == 'A'", 1],
  ["input.tool == 'refund' and input.args.items[0].sku == 'A' and input.args.extra.any > 1", 0],
  ["input.tool in ['refund', 'search'] and input.args.query == 'a'", 0],
  ["(input.tool == 'refund' or input.tool == 'search') and input.args.other == 'a'", 1],
  ["input.tool in ['refund', 'unregistered'] and input.args.other == 'a'", 0],
  ["input.tool == 'refund' and input.server == 'elsewhere' and input.args.other == 'a'", 0],
  ["input.tool == 'refund' or input.args.other == 'a'", 0],
  ["input.tool == 'anything' and input.args.other == 'a'", 0],
])('%s has %i warnings', (expression, count) => {
  expect(problemsOf({ expression })).toHaveLength(count);
});

test('alternatives that only say what is required add no arguments', () => {
  expect(problemsOf({ expression: "input.tool == 'send' and input.args.txt == 'Hi'" })).toHaveLength(1);
});

test('a field inside a list is spelt as it was typed', () => {
  const [problem] = problemsOf({ expression: "input.tool == 'refund' and input.args.items[0].skew == 'A'" });
  expect(problem.message).toContain('"items[0].skew"');
});
