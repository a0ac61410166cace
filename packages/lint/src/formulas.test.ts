import { applyEdits, renameField, renameKey } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { errorsOf, lintFlow } from './lint-flow.ts';
import { proveFlow } from './proofs/index.ts';
import { fixed, found, sketch } from './testing/sketch.ts';

const number = { type: 'number', required: true };
const inputs = {
  n: number,
  m: number,
  name: { type: 'text' },
  lines: { type: 'list', items: { type: 'object', fields: { qty: number, sku: { type: 'text' } } } },
};
const setting = (v) =>
  sketch(
    {
      a: { type: 'set', values: { total: 1, 'step-2': 2 } },
      b: { type: 'set', values: { v } },
      c: { type: 'set', values: { later: 1 } },
    },
    {},
    { inputs },
  );
const valueIn = (flow) => flow.steps[1].values.v;

test.each([
  ['syntax', 'A {{= total + 1 }}', 'total', 'A {{= stm.total + 1 }}'],
  ['unknown-key', 'A {{= stm.totl + 1 }}', 'stm.totl', 'A {{= stm.total + 1 }}'],
  ['unknown-key', '{{= stm.step-2 }}', 'stm.step-2', "{{= stm['step-2'] }}"],
  ['unknown-key', '{{= [l.qtty for l in input.lines] }}', 'l.qtty', '{{= [l.qty for l in input.lines] }}'],
  ['unknown-key', "{{= sort(input.lines, 'qtty') }}", "'qtty'", "{{= sort(input.lines, 'qty') }}"],
  ['unknown-key', '{{= input.lines[-1].qtty }}', '.qtty', '{{= input.lines[-1].qty }}'],
  ['type-mismatch', '{{= input.name * 2 }}', 'input.name * 2', '{{= number(input.name) * 2 }}'],
  ['type-mismatch', "{{= 'No. ' + input.n }}", "'No. ' + input.n", "{{= 'No. ' + text(input.n) }}"],
  [
    'type-mismatch',
    '{{= [round(l.sku) for l in input.lines] }}',
    'round(l.sku)',
    '{{= [round(number(l.sku)) for l in input.lines] }}',
  ],
  ['literal-braces', 'A {{total * n + 1}}', '{{total * n + 1}}', 'A {{= stm.total * input.n + 1 }}'],
])('%s in %s is at %s, and is fixed', (rule, template, characters, mended) => {
  const [problem, ...others] = lintFlow(setting(template));
  expect([problem.rule, template.slice(problem.range.start, problem.range.end), others]).toEqual([
    rule,
    characters,
    [],
  ]);
  expect(valueIn(fixed(rule, setting(template)))).toBe(mended);
  expect(lintFlow(setting(mended))).toEqual([]);
});

test.each([
  ['{{= [x.a for x in stm.later] }}', ['not-upstream']],
  ['{{= [x.a for x in stm.gone] }}', ['unknown-key']],
  ['{{= [x for x in input.n] }}', ['type-mismatch']],
  ["{{= '{{total + 1}}' + {a: {b: input.name}}.a.b }}", []],
  ["{{= formatDate(dateAdd(parseDate(input.name, 'd.M.yy'), 1, 'months', 'Asia/Tokyo'), input.name) }}", []],
  ['{{= len(slice(input.name, 1) + coalesce(input.name, 1)) }}', []],
])('%s has the problems %j', (template, rules) => {
  expect(lintFlow(setting(template)).map(({ rule }) => rule)).toEqual(rules);
});

test.each(['A {{= input.n + 1', 'A {{= input.n + 1 }', 'A {{ = input.n + 1 }}'])('%s is made a formula', (text) => {
  expect(valueIn(fixed('literal-braces', setting(text)))).toBe('A {{= input.n + 1 }}');
});

test.each([
  ["dateAdd(input.name, input.n, 'day')", 'the unit must be one of'],
  ["dateDiff(now(), input.name, 'months')", 'the unit must be one of'],
  ["dateDiff(now(), '03/04/2027', 'days')", 'is no time'],
  ["formatDate(input.name, 'HH:mm', 'Berlin')", 'is no time zone'],
  ["formatDate(input.name, 'YYYY-MM-DD')", 'the year is yyyy'],
  ["parseDate(input.name, 'dd.MM.')", 'has no year'],
])('%s is known to fail before any run', (formula, why) => {
  expect(lintFlow(setting(`{{= ${formula} }}`))).toMatchObject([
    { rule: 'type-mismatch', message: expect.stringContaining(why) },
  ]);
});

test('a formula that does not parse stops a run', () => {
  expect(errorsOf(setting('{{= 1 + }}'))).toMatchObject([{ rule: 'syntax', at: 'b', place: ['values', 'v'] }]);
});

test("a rule's formula is checked and fixed in its row", () => {
  const when = { rules: { all: [{ field: 'input.n', op: 'less_than', formula: 'stm.totl * 2' }] } };
  const flow = sketch({ a: { type: 'set', values: { total: 1 } }, b: {} }, { 'a>b': { when } }, { inputs });
  expect(found('unknown-key', flow)).toMatchObject([{ place: ['when', 'rules', 'all', 0] }]);
  expect(fixed('unknown-key', flow).connections[0].when.rules.all[0].formula).toBe('stm.total * 2');
});

test('renames rewrite formulas, through the items of a list too', () => {
  const flow = setting(
    "{{= sum([l.qty*stm.total for l in sort(input.lines, 'qty')]) + input.lines[-1].qty + {qty: 1}.qty }}",
  );
  const renamed = (edits) => valueIn(applyEdits(flow, edits));
  expect(renamed(renameKey(flow, 'total', 'net-sum'))).toBe(valueIn(flow).replace('stm.total', "stm['net-sum']"));
  expect(renamed(renameField(flow, undefined, 'lines', 'rows'))).toBe(valueIn(flow).replaceAll('lines', 'rows'));
  expect(renamed(renameField(flow, undefined, 'lines.qty', 'lines.count'))).toBe(
    "{{= sum([l.count*stm.total for l in sort(input.lines, 'count')]) + input.lines[-1].count + {qty: 1}.qty }}",
  );
});

test.each([
  ['input.n > 100', 'input.n + 10', 'stm.v < 50', ['never-true']],
  ['input.n > 100', 'input.n + 10', 'stm.v < 111', []],
  ['input.n > 100', '(1 - input.n) / 2', 'stm.v < -49', ['always-true']],
  // The next number after 0.5 is lost in the sum.
  ['input.n > 0.5', 'input.n + 1000', 'stm.v <= 1000.5', []],
  ['input.n * input.m > 5', 'input.n * input.m', 'stm.v < 5', ['never-true']],
  ['input.n * input.m > 5', 'input.n * input.n', 'stm.v < 5', []],
  ["now() > '2027'", 'now()', "stm.v < '2027'", []],
  ['input.n > 0', "'a' if input.n > 0 else 'b'", "stm.v == 'b'", ['never-true']],
])('after %s, with %s as v, %s is %j', (first, formula, second, rules) => {
  const steps = { go: { type: 'trigger' }, a: { type: 'set', values: { v: `{{= ${formula} }}` } }, b: {} };
  const { problems } = proveFlow(sketch(steps, { 'go>a': first, 'a>b': second }, { inputs }));
  expect(problems.map(({ rule }) => rule)).toEqual(rules);
});

test('a gap beside a formula is shown with a run', () => {
  const wires = { 'go>a': 'input.n > input.m * 1.02', 'go>b': 'input.n < input.m * 1.02' };
  const [gap] = proveFlow(sketch({ go: { type: 'trigger' }, a: {}, b: {} }, wires, { inputs })).problems;
  expect(gap).toMatchObject({ rule: 'gap', witness: { input: { n: 1.02, m: 1 } } });
});
