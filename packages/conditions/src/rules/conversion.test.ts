import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileCheck } from '../check.ts';
import { expressions, plainExpressions, ruleGroups, scopes } from '../testing/arbitraries.ts';
import { rulesToExpression } from './to-expression.ts';
import { expressionToRules } from './to-rules.ts';

const manyScopes = fc.sample(scopes, { seed: 8, numRuns: 150 });
const verdictsOf = (check) => manyScopes.map(compileCheck(check).verdict).join();

test('rules become an expression, and that becomes rules again, with the same verdicts', () => {
  const property = fc.property(ruleGroups, (rules) => {
    const { expression } = rulesToExpression(rules);
    expect(verdictsOf({ expression })).toBe(verdictsOf({ rules }));
    expect(verdictsOf({ rules: expressionToRules(expression).rules })).toBe(verdictsOf({ rules }));
  });
  fc.assert(property, { seed: 9, numRuns: 1000 });
});

test('an expression becomes rules with the same verdicts, or a reason is given', () => {
  let converted = 0;
  const property = fc.property(fc.oneof(plainExpressions, plainExpressions, expressions), (expression) => {
    const { rules, reason } = expressionToRules(expression);
    if (!rules) return void expect(reason).toMatch(/^The builder has no rule for /);
    converted++;
    expect(verdictsOf({ rules })).toBe(verdictsOf({ expression }));
    expect(verdictsOf(rulesToExpression(rules))).toBe(verdictsOf({ expression }));
  });
  fc.assert(property, { seed: 10, numRuns: 3000 });
  expect(converted).toBeGreaterThan(500);
});

test.each([
  "input.a != 'x'",
  "exists(input.a) and input.a != 'x'",
  "input.a > 5 and (contains(stm.k, 'x') or not contains(stm.k, 'y') or 1 in stm.k)",
  "input.a == '' or isEmpty(input.b)",
  '',
])('%s comes back from the builder as it was typed', (expression) => {
  expect(rulesToExpression(expressionToRules(expression).rules)).toEqual({ expression });
});

test('where a field is known to be text or a list, in and len() are the rules that they look like', () => {
  const neither = () => false;
  const { rules } = expressionToRules("'x' in stm.k and len(stm.k) > 0", neither);
  expect(rules.all.map(({ op }) => op)).toEqual(['contains', 'is_not_empty']);
  expect(rulesToExpression(rules, neither)).toEqual({ expression: "'x' in stm.k and not isEmpty(stm.k)" });
});

test('an expression that is true of a missing field says so in a rule of its own', () => {
  expect(expressionToRules("input.a != 'x'").rules).toEqual({
    any: [
      { field: 'input.a', op: 'not_exists' },
      { field: 'input.a', op: 'not_equals', value: 'x' },
    ],
  });
});

test.each([
  ['input.a + 1 > input.b * 2', 'one field on its left'],
  ["lower(input.a) == 'x'", 'no lower()'],
  ["not startsWith(input.a, 'x')", 'opposite of startsWith()'],
  ["input.day < '2030'", 'only numbers'],
  ["'x' in input.a", "Write contains(input.a, 'x')"],
  ['len(input.a) == 0', 'Write isEmpty()'],
  ['input.a', 'needs an operator'],
  ['input.a >', 'Fix the expression first'],
])('%s stays an expression', (expression, words) => {
  expect(expressionToRules(expression)).toEqual({ reason: expect.stringContaining(words) });
});

test.each([
  [[{ field: 'input.a', op: 'equals' }], 'Finish the rules'],
  [Array(900).fill({ field: 'input.a', op: 'exists' }), '10,000 characters'],
])('rules that no expression can spell say why (%#)', (all, words) => {
  expect(rulesToExpression({ all })).toEqual({ reason: expect.stringContaining(words) });
});

test.each([
  [{ field: 'input.a', op: 'greater_than', formula: 'input.b * 1.02' }, 'input.a > input.b * 1.02'],
  [{ field: 'input.a', op: 'contains', formula: 'stm.k' }, 'contains(input.a, stm.k)'],
  [
    { field: 'input.a', op: 'not_equals', formula: 'input.b' },
    'exists(input.a) and exists(input.b) and input.a != input.b',
  ],
])('the rule %j is %s, and back', (rule, expression) => {
  expect(rulesToExpression({ all: [rule] })).toEqual({ expression });
  expect(expressionToRules(expression)).toEqual({ rules: { all: [rule] } });
});
