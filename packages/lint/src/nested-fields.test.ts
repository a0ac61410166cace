import { compileFlow, pathOf, runScript } from '@signalbox/engine';
import type { Fields } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { generateTests, proveFlow } from './proofs/index.ts';
import { checking, found } from './testing/sketch.ts';

const fields: Fields = {
  lines: {
    type: 'list',
    items: {
      type: 'object',
      fields: { qty: { type: 'number', required: true }, unit: { type: 'text', options: ['kg'] } },
    },
  },
};
const after = (when: string) => checking(when, { type: 'action', tool: 'orders', fields });

test("a typo in a tool's nested field is caught, with no claim that it is always missing", () => {
  expect(found('unknown-key', after('stm.a.lines[0].qyt > 1'))[0]?.message).toBe(
    'stm.a.lines[0].qyt is not among the fields that "a" declares. Did you mean stm.a.lines[0].qty?',
  );
});

test('a nested field has its type', () => {
  expect(found('type-mismatch', after("stm.a.lines[0].qty == '1'"))).toHaveLength(1);
  expect(found('type-mismatch', after('stm.a.lines[0].qty == 1'))).toEqual([]);
});

test('proofs reach into items', () => {
  const rules = (when: string) => proveFlow(after(when)).problems.map(({ rule }) => rule);
  expect(rules("stm.a.lines[1].unit == 'lb'")).toContain('never-true');
  expect(rules("stm.a.lines[1].unit == 'kg'")).not.toContain('never-true');
});

test('a generated test has items that fit their declaration', () => {
  const flow = after("stm.a.lines[1].unit == 'kg'");
  const paths = generateTests(flow).tests.map((each) => pathOf(runScript(compileFlow(flow), each)).ran);
  expect(paths).toContainEqual(['a', 'b']);
});
