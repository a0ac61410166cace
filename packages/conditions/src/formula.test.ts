import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileCheck } from './check.ts';
import { compileFormula } from './formula.ts';
import { scratchpadOf } from './scope.ts';
import { expressions, scopes } from './testing/arbitraries.ts';
import { Failure } from './values.ts';

const lines = [
  { sku: 'b', qty: 3, price: 19.99 },
  { sku: 'a', qty: 0, price: 5 },
  { sku: 'c', qty: 1, price: 0.1 },
];
const scope = {
  input: {
    n: 7,
    t: '7',
    nil: null,
    lines,
    prices: { a: 2 },
    sku: 'a',
    total: 1030,
    order: 1000,
    big: 'x'.repeat(2 ** 20),
  },
  previous: undefined,
  stm: scratchpadOf({ fetch: new Failure('timed out') }),
  now: Date.parse('2027-03-27T12:00:00Z'),
};
const work = (formula) => compileFormula(formula)(scope);

const VALUES = {
  arithmetic: [
    ['0.1 + 0.2', 0.3],
    ['19.99 * 3', 59.97],
    ['1 + 2 * 3 - 4', 3],
    ['10 - 2 - 3', 5],
    ['input.n-1', 6],
    ['-input.n', -7],
    ['2 * -3', -6],
    ['0.3 / 0.1', 3],
    ['-7 % 4', 1],
    ['7 % -4', -1],
    ['0.3 % 0.1', 0],
    ['0 * -1', 0],
    ["input.t + 'x'", '7x'],
    ['[1] + [2]', [1, 2]],
  ],
  numbers: [
    ['round(2.675, 2)', 2.68],
    ['round(-2.5)', -3],
    ['round(1250, -2)', 1300],
    ['round(-0.4)', 0],
    ['floor(-1.5)', -2],
    ['ceil(-0.2)', 0],
    ['abs(-3)', 3],
    ['max(input.n, 9, 2)', 9],
    ['min([3, 1])', 1],
    ['max(range(200000))', 199999],
    ['sum([])', 0],
    ['sum([1e20, 0.1, -1e20])', 0.1],
    ['avg([0.1, 0.2])', 0.15],
    ['fixed(5, 2)', '5.00'],
    ['fixed(1.005, 2)', '1.01'],
    ['fixed(-0.001, 2)', '0.00'],
    ['fixed(-0.5, 0)', '-1'],
    ['fixed(1e21, 0)', `1${'0'.repeat(21)}`],
  ],
  choices: [
    ["'big' if input.n > 5 else 1 / 0", 'big'],
    ['1 if input.gone else 2', 2],
    ['1 if false else 2 if false else 3', 3],
    ['input.n or 0', true],
    ['coalesce(input.gone, input.nil, 0, 1 / 0)', 0],
  ],
  'lists and objects': [
    ['sum([l.qty * l.price for l in input.lines])', 60.07],
    ['[l.sku for l in input.lines if l.qty > 0]', ['b', 'c']],
    [
      '[[x for x in range(x)] + [x] for x in [1, 2]]',
      [
        [0, 1],
        [0, 1, 2],
      ],
    ],
    ['any([l.qty == 0 for l in input.lines])', true],
    ['all([])', true],
    ["sort(input.lines, 'sku')[0].price", 5],
    ['input.lines[-1].sku', 'c'],
    ['input.prices[input.sku]', 2],
    ["{id: input.sku, 'in stock': true, in: 1, note: input.gone}", { id: 'a', 'in stock': true, in: 1 }],
    ['keys({__proto__: input.n})', ['__proto__']],
    ["sort(['10', '9', '-1'])", ['-1', '9', '10']],
    ["sort(['10', '9', 'a'])", ['10', '9', 'a']],
    ["sort(['12345678901234567891', '12345678901234567890'])[0]", '12345678901234567890'],
    ["sort(['2027-01-01', '2027-01-01T01:00:00+02:00'])[0]", '2027-01-01T01:00:00+02:00'],
    ["unique([2, '2', 2, {a: 1, b: 2}, {b: 2, a: 1}])", [2, '2', { a: 1, b: 2 }]],
    ['flatten([[1], 2, [[3]]])', [1, 2, [3]]],
    ['reverse(range(3))', [2, 1, 0]],
    ['slice([1, 2, 3], -2)', [2, 3]],
    ["groupBy([{k: 'x'}, {k: 1}, {k: 'x'}], 'k').x", [{ k: 'x' }, { k: 'x' }]],
    ['values(input.prices)', [2]],
  ],
  text: [
    ["split('a,b', ',')", ['a', 'b']],
    ["split('a😀', '')", ['a', '😀']],
    ["join(['a', 1], '-')", 'a-1'],
    ["replace('a.a.', '.', '$&')", 'a$&a$&'],
    ["upper('größe')", 'GRÖSSE'],
    ["slice('a😀b', 0, 2)", 'a😀'],
    ["extract('Order A-17', '[A-Z]-(\\d+)')", '17'],
    ["extract('😀 A-17', '\\d+')", '17'],
    ['json(\'{"a": [1]}\').a', [1]],
  ],
  times: [
    ['now()', '2027-03-27T12:00:00Z'],
    ["dateAdd(now(), 0.25, 'seconds')", '2027-03-27T12:00:00.250Z'],
    ["dateAdd(now(), 24, 'hours', 'Europe/Berlin')", '2027-03-28T12:00:00Z'],
    ["dateAdd(now(), 1, 'days', 'Europe/Berlin')", '2027-03-28T11:00:00Z'],
    ["dateAdd('2027-03-27T02:30:00+01:00', 1, 'days', 'Europe/Berlin')", '2027-03-28T01:30:00Z'],
    ["dateAdd('2027-10-30T02:30:00+02:00', 1, 'days', 'Europe/Berlin')", '2027-10-31T00:30:00Z'],
    ["dateAdd('2027-01-31', 1, 'months')", '2027-02-28'],
    ["dateAdd('2028-02-29', -1, 'years', 'America/New_York')", '2027-02-28'],
    ["dateAdd('2027-01-31', 1.5, 'days')", '2027-02-01T12:00:00Z'],
    ["dateDiff('2027-03-30', now(), 'days')", 2.5],
    ["formatDate(now(), 'dd.MM.yyyy HH:mm', 'Asia/Tokyo')", '27.03.2027 21:00'],
    ["formatDate('2027-03-27', 'EEEE d MMMM')", 'Saturday 27 March'],
    ["parseDate('03/04/2027', 'dd/MM/yyyy')", '2027-04-03'],
    ["parseDate('03/04/0027', 'dd/MM/yyyy')", '0027-04-03'],
    ["parseDate('3/4/2027 12:30 PM', 'd/M/yyyy h:mm a')", '2027-04-03T12:30:00Z'],
    ["parseDate('3.4.27 9:05', 'd.M.yy H:mm', 'Europe/Berlin')", '2027-04-03T07:05:00Z'],
    ["parseDate('2027-04-03 09:05 -0500', 'yyyy-MM-dd HH:mm xx', 'Asia/Tokyo')", '2027-04-03T14:05:00Z'],
  ],
  missing: [
    'input.gone + 1',
    '-input.gone',
    'round(input.gone)',
    '[x for x in input.gone]',
    'avg([])',
    'min([])',
    "extract('a', 'Z')",
    'input.lines[-9]',
    "input.prices['con' + 'structor']",
    'input.prices[input.gone]',
    'coalesce(input.gone, null)',
  ].map((formula) => [formula, undefined]),
};

describe.each(Object.entries(VALUES))('%s', (_, rows) => {
  test.each(rows)('%s is %j', (formula, value) => {
    expect(work(formula)).toEqual({ value });
  });
});

test.each([
  ['input.t + 1', 'in t + 1, "+" takes two numbers, two texts or two lists (t is the text "7")'],
  [
    '1 + input.n / (input.n - 7)',
    'in n ÷ (n - 7), nothing can be divided by zero (n is the number 7, n - 7 is the number 0)',
  ],
  ['input.nil * 2', 'nil is null'],
  ['-input.t', 't is the text "7", not a number'],
  ['1e308 * 10', 'too large to be a number'],
  ['coalesce(stm.fetch.body, 1)', 'fetch.body comes from a step that failed: "timed out"'],
  ['[1, input.gone]', "gone is missing, and a list can't hold"],
  ['[l.weight for l in input.lines]', 'for item [0] of lines, l.weight is missing'],
  [
    '[l.price / l.qty for l in input.lines]',
    'for item [1] of lines, in l.price ÷ l.qty, nothing can be divided by zero',
  ],
  ['[x for x in input.n]', 'n is the number 7, not a list'],
  ['input.lines[0.5]', 'a key is text or a whole number'],
  ['1 if input.t > 1 else 2', "can't be compared"],
  ['round(input.t)', 'in round(t), t is the text "7", not a number'],
  ['round(1, 0.5)', 'whole number from -100 to 100'],
  ["sum([1, '2'])", 'item [1] is the text "2", not a number'],
  ["sort([1, 'a'])", 'not a number as the first is'],
  ["groupBy(input.lines, 'kind')", 'the field kind of item [0] is missing'],
  ["join([null], '')", 'is null'],
  ["json('{')", 'not JSON'],
  ["extract('a', input.t + '(')", 'not an RE2 pattern'],
  ["dateAdd('03/04/2027', 1, 'days')", 'read it with parseDate()'],
  ["dateAdd('2027-02-30', 1, 'days')", 'is no time'],
  ["dateAdd(now(), 1, 'day')", 'one of seconds'],
  ["dateAdd(now(), 1e300, 'days', 'Asia/Tokyo')", 'within the years'],
  ["dateDiff(now(), now(), 'months')", 'days, weeks'],
  ["formatDate(now(), 'H', 'Mars/Olympus')", 'no time zone'],
  ["formatDate(now(), 'YYYY-MM-DD')", 'the year is yyyy'],
  ["formatDate(now(), 'J')", 'single quotes'],
  ["parseDate('31/02/2027', 'dd/MM/yyyy')", 'does not fit'],
  ["parseDate('1/2/27', 'd/M/yyyy')", 'four digits'],
  ["parseDate('14.03.27 1230', 'dd.MM.yyyy HHmm')", 'four digits'],
  ["parseDate('14.03.2027 12:30', 'dd.MM.yyyy hh:mm')", 'the hour is HH'],
  ["parseDate('2027-03-14', 'yyyy-mm-dd')", 'the month is MM'],
  ["formatDate(now(), 'dd/mm/yyyy')", 'the month is MM'],
  ["formatDate(now(), 'HH:MM')", 'the minute is mm'],
  ["formatDate(now(), 'HH:mm:SS')", 'the second is ss'],
  ['len(', "can't be read"],
  ['len([[a + b for a in range(10000)] for b in range(10000)])', 'limit of'],
  ['[len(upper(input.big)) for x in range(9999)]', 'limit of 5,000,000 steps'],
  ['[input.big for x in range(99)]', 'limit of 10 MB'],
  ['range(1e9)', 'limit of 10 MB'],
  ["replace(input.big, 'x', input.big)", 'limit of 10 MB'],
  [`${'[[x, x, x, x] for x in '.repeat(25)}[1]${']'.repeat(25)}`, 'limit of 10 MB'],
  ["json(join(['[' for x in range(129)] + [']' for x in range(129)], ''))", '128 levels'],
])('%s is an error: %s', (formula, words) => {
  expect(work(formula).error).toContain(words);
});

test.each([
  ['input.total > input.order * 1.02', 'true', 'total is 1,030, which is over 1,020 (order × 1.02)'],
  ['input.order * 1.02 > 1025', 'false', 'order × 1.02 is 1,020 (1000 × 1.02), which is not over 1,025'],
  ['input.gone + 1 > 0', 'false', 'gone is missing'],
  ['input.n > input.gone * 2', 'false', 'n is 7, which is not over gone × 2 (gone is missing)'],
  ['any([l.qty > 5 for l in input.lines])', 'false', 'any([l.qty > 5 for l in lines]) is false'],
  ['input.n > 9 if input.t else true', 'false', 't is "7"; n is 7, which is not over 9'],
  ['null in [input.gone, 1]', 'true', '[gone, 1] is [null, 1], which contains null'],
  ['[x for x in range(1e6) if x in range(1e6)] or true', 'true', 'the condition says true'],
])('as a condition, %s is %s', (expression, verdict, reason) => {
  expect(compileCheck({ expression }).decide(scope)).toEqual({ verdict, reason });
});

test('the longest chains are no deeper than the call stack', () => {
  expect(work(`${'1+'.repeat(4999)}1`)).toEqual({ value: 5000 });
  expect(work(`input${'[-1]'.repeat(2400)}`)).toEqual({ value: undefined });
});

test('any formula gives JSON, nothing, or an error in words', () => {
  const property = fc.property(expressions, scopes, (formula, within) => {
    const { value, error } = compileFormula(formula)(within);
    if (error) expect(error).not.toMatch(/undefined|\[object|to be written|can't be read/);
    else if (value !== undefined) expect(JSON.parse(JSON.stringify(value))).toEqual(value);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
