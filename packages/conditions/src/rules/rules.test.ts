import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileCheck, parseCheck } from '../check.ts';
import { scratchpadOf } from '../scope.ts';
import { rules } from '../testing/arbitraries.ts';
import { describeCheck } from '../words/sentence.ts';
import { OPERATORS, operatorsFor } from './operators.ts';
import { decideRules } from './rule-verdicts.ts';

const holding = (input) => ({ input, previous: undefined, stm: scratchpadOf({}) });
const on = (op, value, field = 'input.x') => ({ field, op, value });

// The operator and its value, then what the field holds when it is true, false and, if it can be, undecided.
const TABLE = [
  ['exists', undefined, null, undefined],
  ['not_exists', undefined, undefined, []],
  ['is_null', undefined, null, ''],
  ['is_not_null', undefined, 0, null],
  ['equals', 5, 5, null, '5'],
  ['not_equals', 5, null, 5, '5'],
  ['in', [1, 2], 2, 3, '2'],
  ['not_in', [1, 2], 3, 2, '2'],
  ['is_true', undefined, true, null, 1],
  ['is_false', undefined, false, null, 0],
  ['greater_than', 5, 6, 5, '6'],
  ['greater_than_or_equal', 5, 5, 4, null],
  ['less_than', 5, 4, 5, [4]],
  ['less_than_or_equal', 5, 5, 6, true],
  ['starts_with', 'ab', 'abc', 'Abc', ['ab']],
  ['ends_with', 'bc', 'abc', 'bca', null],
  ['matches', '^\\d+$', '12', '12a', 12],
  ['contains', 'b', ['b'], ['abc'], 1],
  ['not_contains', 'b', [], 'abc', [1]],
  ['contains_any', ['a', 'z'], 'abc', ['b'], 1],
  ['contains_all', ['a', 'b'], ['b', 'a'], 'a', true],
  ['is_empty', undefined, {}, ' ', 0],
  ['is_not_empty', undefined, [0], '', 0],
];

test.each(TABLE)('%s', (op, value, ...fields) => {
  const { verdict } = compileCheck({ rules: { all: [on(op, value)] } });
  const verdicts = fields.map((x) => verdict(holding(x === undefined ? {} : { x })));
  expect(verdicts).toEqual(['true', 'false', 'undecided'].slice(0, fields.length));
});

test.each([
  ['contains', 'a'],
  ['not_contains', 'z'],
  ['contains_any', ['a']],
  ['contains_all', ['a']],
])("%s doesn't look among an object's keys", (op, value) => {
  expect(compileCheck({ rules: { all: [on(op, value)] } }).decide(holding({ x: { a: 1 } }))).toEqual({
    verdict: 'undecided',
    reason: 'x is the object {"a": 1}, not text or a list',
  });
});

test('null is empty', () => {
  const decided = (op) => compileCheck({ rules: { all: [on(op)] } }).decide(holding({ x: null }));
  expect(decided('is_empty')).toEqual({ verdict: 'true', reason: 'x is null' });
  expect(decided('is_not_empty')).toEqual({ verdict: 'false', reason: 'x is null' });
});

test('the table above leaves out no operator', () => {
  expect(TABLE.map(([op]) => op).sort()).toEqual(Object.keys(OPERATORS).sort());
});

test('on a missing field only not_exists is true', () => {
  const property = fc.property(rules, (rule) => {
    expect(compileCheck({ rules: { any: [rule] } }).verdict(holding({}))).toBe(String(rule.op === 'not_exists'));
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test.each([
  [on('greater_than', '5'), 'needs a number, but has text'],
  [on('equals'), 'needs a value'],
  [on('exists', false), 'takes no value'],
  [on('in', 'a'), 'needs a list'],
  [on('contains_all', []), 'at least one'],
  [on('matches', '['), 'RE2'],
  [on('constructor'), 'no operator'],
  [on('exists', undefined, 'amount'), 'starts with stm, input or previous'],
  [on('exists', undefined, ''), 'Choose a field'],
])('%j is a fault at its place', (rule, words) => {
  expect(parseCheck({ rules: { all: [on('exists'), { any: [rule] }] } }).faults).toMatchObject([
    { kind: 'syntax', rule: ['all', 1, 'any', 0], message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['1,000 rules', (count) => ({ any: [{ all: Array(count - 1).fill(on('exists')) }, on('exists')] }), 1000],
  ['32 levels', (levels) => Array.from({ length: levels }).reduce((inner) => ({ all: [inner] }), on('exists')), 32],
])('the limit of %s is allowed, and one more is refused by name', (name, make, limit) => {
  expect(parseCheck({ rules: make(limit) }).faults).toBeUndefined();
  expect(parseCheck({ rules: make(limit + 1) }).faults[0].message).toContain(name);
});

const refund = {
  all: [on('greater_than', 5, 'input.amount'), { any: [on('not_equals', 'a', 'input.why'), on('equals')] }],
};

test('each rule and group has its own verdict, with the value that it met', () => {
  expect(decideRules(refund, holding({ amount: '6', why: 'b' }))).toMatchObject([
    { place: [], verdict: 'undecided' },
    { place: ['all', 0], verdict: 'undecided', met: '6' },
    { place: ['all', 1], verdict: 'undecided' },
    { place: ['all', 1, 'any', 0], verdict: 'true', met: 'b', reason: 'why is "b", not "a"' },
    { place: ['all', 1, 'any', 1], verdict: 'undecided', met: undefined, reason: '"equals" needs a value.' },
  ]);
});

test('a sentence says what a check means, finished or not', () => {
  expect(describeCheck({ rules: refund })).toBe('amount is over 5 and (why does not equal "a" or x equals …)');
  expect(describeCheck({ expression: "'a' not in stm.tags or 2 < len(previous)" })).toBe(
    'tags does not contain "a" or the length of the previous result is over 2',
  );
});

test('only the operators that fit a field are offered', () => {
  expect(operatorsFor('number')).toContain('greater_than');
  expect(operatorsFor('text')).not.toContain('greater_than');
  expect(operatorsFor(undefined)).toHaveLength(TABLE.length);
});
