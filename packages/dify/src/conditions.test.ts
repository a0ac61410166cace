import { expect, test } from 'vitest';
import { check, code, end, ifElse, imported, problemsOf, rehearse, start } from './testing/apps.ts';
import { CONDITION_TABLE } from './testing/condition-table.ts';

const verdictOf = async (app, script) =>
  (await rehearse(app, script)).decisions.find(({ id }) => id === 'test').verdict;
const asking = (condition, nodes) =>
  imported({ ...nodes, test: ifElse({ true: condition }) }, `${Object.keys(nodes).join('>')}>test`);

test.each(CONDITION_TABLE)('%s %s %j', async (type, operator, expected, passes, fails) => {
  const app = asking(check('give.v', operator, expected), { go: start(), give: code({ v: type }) });
  for (const [values, verdict] of [
    [passes, 'true'],
    [fails, 'false'],
  ]) {
    // None comes as null from code, and as no value from a form.
    const results = values.flatMap((v) => (v === null ? [{ v }, {}] : [{ v }]));
    for (const result of results) {
      expect([result, await verdictOf(app, { replies: { give: [{ result }] } })]).toEqual([result, verdict]);
    }
  }
});

const OF_INPUTS = CONDITION_TABLE.filter(([type]) => type === 'string' || type === 'number');

test.each(OF_INPUTS)('a required input: %s %s %j', async (type, operator, expected, passes, fails) => {
  const app = asking(check('go.v', operator, expected), { go: start({ v: type === 'string' ? 'paragraph' : type }) });
  for (const v of [...passes, ...fails].filter((each) => each !== null && each !== '')) {
    expect([v, await verdictOf(app, { input: { v } })]).toEqual([v, String(passes.includes(v))]);
  }
});

test.each([
  ['go.n', '>', '{{#go.limit#}}', 'true'],
  ['go.n', '=', '1{{#go.digit#}}', 'true'],
  ['go.digit', 'is', '{{#go.limit#}}', 'true'],
  ['go.digit', 'contains', '{{#go.none#}}', 'true'],
  ['go.none', 'is', '{{#go.none#}}', 'false'],
])('%s %s %s fills in its variables', async (path, operator, expected, verdict) => {
  const go = start({ n: 'number', limit: 'number', digit: 'text-input', none: 'text-input?' });
  const app = asking(check(path, operator, expected), { go });
  expect(await verdictOf(app, { input: { n: 12, limit: 2, digit: '2' } })).toBe(verdict);
});

test.each([
  ['type', 'in', ['image'], 'true'],
  ['type', 'not in', ['image'], 'false'],
  ['type', 'not in', ['video'], 'true'],
  ['extension', 'is', 'pdf', 'true'],
  ['size', '>', '20', 'false'],
])('files whose %s %s %j', async (key, comparison_operator, value, verdict) => {
  const sub_variable_condition = { logical_operator: 'and', conditions: [{ key, comparison_operator, value }] };
  const app = asking(
    { ...check('go.files', 'contains'), sub_variable_condition },
    { go: start({ files: 'file-list' }) },
  );
  const files = [
    { name: 'a.png', type: 'image/png', size: 10 },
    { name: 'b.v2.pdf', type: 'application/pdf', size: 20 },
  ];
  expect(await verdictOf(app, { input: { files } })).toBe(verdict);
});

test('the first case that holds is taken, also if it leads nowhere, and the analyser finds a dead one', async () => {
  const cases = {
    a: check('go.v', 'contains', '0'),
    b: check('go.v', 'contains', '10'),
    c: check('go.v', 'contains', 'x'),
  };
  const app = imported(
    { go: start({ v: 'paragraph' }), test: ifElse(cases), out: end({ v: 'go.v' }) },
    'go>test:b>out test:c>out',
  );
  expect((await rehearse(app, { input: { v: '10x' } })).ran).not.toContain('out');
  expect((await rehearse(app, { input: { v: 'x' } })).result).toEqual({ v: 'x' });
  expect(problemsOf(app)).toEqual(['shadowed at test']);
});

test('an early if/else has one group of conditions', async () => {
  const conditions = [check('go.v', 'is', 'a'), check('go.v', 'is', 'b')];
  const app = imported(
    { go: start({ v: 'paragraph' }), test: { type: 'if-else', logical_operator: 'or', conditions } },
    'go>test',
  );
  expect(await verdictOf(app, { input: { v: 'b' } })).toBe('true');
});
