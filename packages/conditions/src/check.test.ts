import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileCheck } from './check.ts';
import { scratchpadOf } from './scope.ts';
import { expressions, scopes } from './testing/arbitraries.ts';
import { Failure } from './values.ts';

const scope = {
  input: JSON.parse(`{
    "amount": 600, "zero": 0, "digits": " 42 ", "city": "São Paulo", "blank": "", "paid": false, "nothing": null, "città": 1,
    "tags": ["new", "vip"], "none": [], "mixed": [1, "a", null], "order": {"id": 7, "__proto__": 1, "a b": [true]},
    "same": {"a b": [true], "__proto__": 1, "id": 7}, "pattern": "("
  }`),
  previous: new Failure('HTTP 503'),
  stm: scratchpadOf({ lookup: new Failure('timed out'), reply: { error: 'just a field' } }),
};
const decide = (expression, within = scope) => compileCheck({ expression }).decide(within);
const rows = (text) =>
  text
    .split(/;|\n/)
    .map((row) => row.trim())
    .filter(Boolean);

const VERDICTS = {
  true: rows(`
    input.amount == 600.0; input.amount >= 600; input.amount <= 600; 500 < input.amount < 601; input.amount > -1e3
    input.city < 'T'; 'Paulo' in input.city; 'vip' in input.tags; 'id' in input.order; null in input.mixed; 'a' in input.mixed
    input.order == input.same; input.order['a b'][0]; input.order.__proto__ == 1; input.tags != ['vip', 'new']; input.città == 1
    input.gone == null; input.gone == ''; input.gone == []; input.gone == input.lost; input.gone != 0; 'a' not in input.gone
    input.nothing == None; input.nothing != ''; exists(input.nothing); not input.zero; not input.none; input.paid == False
    len(input.gone) == 0; len('a😀') == 2; len(input.order) == 3; number(input.digits) == 42; number('-.5') < 0
    text(input.tags) == '["new","vip"]'; text(input.nothing) == 'null'; trim(input.digits) == '42'; lower(input.city) == 'são paulo'
    not exists(number(input.gone)); not exists(text(input.gone)); not exists(trim(lower(input.gone)))
    startsWith(input.city, 'São'); endsWith(input.city, 'lo'); matches(input.digits, '\\d{2}'); '\\u00e3' in input.city
    600 in [input.zero, input.amount]; (input.amount > 1) == true; true or false and false; not true == false
    input.digits > 1 or input.amount > 1; input.amount > 1 or input.digits > 1
    previous.error == 'HTTP 503'; exists(stm.lookup.error); 'error' in stm.reply; stm.lookup or true`),
  false: rows(`
    input.amount > 600; input.amount < 600; 1 < input.amount < 2; 'paulo' in input.city; 'vi' in input.tags; 2 in input.mixed
    1 in input.none; 1 in [null]; null in input.tags; 'constructor' in input.order; input.nothing == 0; input.none == null
    input.gone == 0; input.gone == false; input.gone < 1; input.gone >= input.lost; input.gone in [null]; input.gone in 5
    input.gone; input.blank; input.nothing; startsWith(input.gone, ''); endsWith(input.city, input.gone); matches(input.gone, '')
    exists(input.tags.length); exists(input.city[0]); exists(input.tags['0']); exists(input.tags[2]); exists(input.same.toString)
    input.digits > 1 and input.paid; input.paid and input.digits > 1; exists(stm.lookup.error.code)
    matches('${'x'.repeat(60)}', '^(x+x+)+y')`),
  undecided: rows(`
    input.digits == 42; input.digits != 42; input.paid == 0; input.none == ''; input.tags == input.order; input.nothing < 1
    input.paid < true; input.tags > []; 6 in input.city; 1 in input.tags; true not in input.mixed; 7 in input.order
    'a' in input.amount; 'a' in input.nothing; not input.digits > 1; input.digits > 1 or false; input.digits > 1 and true
    len(input.amount); len(input.nothing); number('1e3'); number('0x10'); number(''); number('1 2'); number(true)
    trim(input.amount) == input.gone; exists(lower(1)); startsWith(input.gone, 1); 1 in [1, lower(1)]; matches('a', input.pattern)
    stm.lookup; not stm.lookup; exists(stm.lookup); stm.lookup.id == null; 'x' not in previous; 'error' in stm.lookup
    'timed' in text(stm.lookup); len(previous) > 0; previous == input.gone; 'timed' in text(stm); input.amount >`),
};

describe.each(Object.entries(VERDICTS))('%s', (verdict, checks) => {
  test.each(checks)('%s', (expression) => {
    expect(decide(expression).verdict).toBe(verdict);
  });
});

test.each([
  ['input.amount > 500', 'amount is 600, which is over 500'],
  ['700 <= input.amount', 'amount is 600, which is not at least 700'],
  ["'old' not in input.tags", 'tags is ["new", "vip"], which does not contain "old"'],
  ['input.amount > input.zero', 'amount is 600, which is over zero (0)'],
  ['input.amount == 600 and input.zero == 1', 'zero is 0, not 1'],
  ['input.paid or len(input.gone) > 0', 'paid is false; gone is missing'],
  ["input.gone == ''", 'gone is missing, which counts as empty'],
  ['input.digits > 1', 'digits is the text " 42 ", which can\'t be compared with the number 1'],
  ['number(input.city) > 1', 'city is the text "São Paulo", which is not a plain number'],
  ['stm.lookup.id == 1', 'lookup.id comes from a step that failed: "timed out"'],
])('the reason for %s shows the values met', (expression, reason) => {
  expect(decide(expression).reason).toBe(reason);
});

test('a reason shows the part of a long reply that decided it', () => {
  const { reason } = decide("'##DONE##' in previous", {
    ...scope,
    previous: `${'word '.repeat(9000)}##DONE## ${'more '.repeat(99)}`,
  });
  expect(reason).toMatch(/^the previous result is "….*word ##DONE## more.*…", which contains "##DONE##"$/);
  expect(reason.length).toBeLessThan(130);
});

test('values nested deeper than the call stack are compared, and never throw', () => {
  const deep = () => Array.from({ length: 100_000 }).reduce((inner) => [inner], 1);
  const within = { ...scope, input: { a: deep(), b: deep() } };
  expect(decide('input.a == input.b', within).verdict).toBe('true');
  expect(decide("'x' in text(input.a)", within).verdict).not.toBe('true');
});

test('every check has one verdict, whichever way it is asked, and a reason', () => {
  const property = fc.property(expressions, scopes, (expression, within) => {
    const check = compileCheck({ expression });
    const { verdict, reason } = check.decide(within);
    expect(check.verdict(within)).toBe(verdict);
    expect(reason).toMatch(/\S/);
    expect(reason).not.toMatch(/undefined|\[object|too large/);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('the order of the sides of and and or never matters', () => {
  const property = fc.property(expressions, expressions, fc.constantFrom('and', 'or'), scopes, (a, b, word, within) => {
    expect(decide(`(${a}) ${word} (${b})`, within).verdict).toBe(decide(`(${b}) ${word} (${a})`, within).verdict);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
