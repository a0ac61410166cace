import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { generateTests, proveFlow } from '../index.ts';

const text = { type: 'text', required: true };
const inputs = { a: text, b: text, o: { type: 'object', required: true }, n: { type: 'number' } };
const guarded = (expression, kind = 'manual') =>
  sketch({ go: { type: 'trigger', kind }, next: {} }, { 'go>next': expression }, { inputs });
const claimsOn = (...args) => proveFlow(guarded(...args)).problems.map(({ rule }) => rule);

test.each([
  ["input.a > '9' and input.a < '10'", []],
  // '2a' is both.
  ["input.a > '10' and input.a < '5'", []],
  ["input.a > '9' and input.a < '1a'", []],
  ["input.a > '2027-03-01T00:30+02:00' and input.a < '2027-02-28T23:00Z'", []],
  ['input.a <= input.b and input.a >= input.b and input.a != input.b', []],
  ["input.a > '7' and input.a < '5'", ['never-true']],
  ["input.a > 'pear' and input.a < 'apple'", ['never-true']],
  ["input.a == '9' and input.a > '10'", ['never-true']],
  ['input.a < input.b and input.a == input.b', ['never-true']],
  ["contains(input.o, 'k')", ['never-true']],
  ["'k' in input.o", []],
  ["isEmpty(input.a) and input.a == 'x'", ['never-true']],
  ['isEmpty(input.a) or len(input.a) > 0', ['always-true']],
])('%s has the proofs %j', (expression, rules) => {
  expect(claimsOn(expression)).toEqual(rules);
});

test("an optional input can be null only in a policy's request", () => {
  const isNull = 'exists(input.n) and input.n == null';
  expect(claimsOn(isNull)).toEqual(['never-true']);
  expect(claimsOn(isNull, 'request')).toEqual([]);
});

test.each([
  "input.a > '9' and input.a < '11' and number(input.a) > 0",
  "input.a > '2027-03-01T00:30+02:00' and input.a < '2027-02-28T23:00Z'",
])('a value is made up for %s', (expression) => {
  expect(generateTests(guarded(expression)).tests.some(({ expect }) => expect.ran.includes('next'))).toBe(true);
});
