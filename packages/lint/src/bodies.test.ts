import { compileFlow, coverageOf, pathOf, runScript, runTest } from '@signalbox/engine';
import { applyEdits } from '@signalbox/graph';
import { describe, expect, test } from 'vitest';
import { lintFlow } from './lint-flow.ts';
import { generateTests, proveFlow } from './proofs/index.ts';
import { sketch } from './testing/sketch.ts';

const ticket = { type: 'object', fields: { total: { type: 'number', required: true } } };
const inputs = { list: { type: 'list', required: true, items: ticket }, name: { type: 'text' } };
const over = (fields, body, wires = {}, after = {}) =>
  sketch(
    {
      all: { type: 'each', over: 'input.list', ...fields },
      ...Object.fromEntries(Object.entries(body).map(([id, step]) => [id, { parent: 'all', ...step }])),
      ...after,
    },
    wires,
    { inputs },
  );
const found = (problems) => problems.map(({ rule, at }) => `${rule} ${at}`);
const fixed = (flow, problems = lintFlow(flow)) => applyEdits(flow, problems[0].fixes[0].edits);

describe('problems', () => {
  test('a body reads its item, and `collect` all that the body writes', () => {
    const body = { a: { instructions: '{{item.total}} {{index}} {{previous.total}}' } };
    expect(lintFlow(over({ collect: '{{a}} {{item.total}}' }, body))).toEqual([]);
  });

  test("a slip in an item's field or in `over` is put right", () => {
    const inField = over({}, { a: { instructions: '{{item.totl}}' } });
    expect(fixed(inField).steps[1].instructions).toBe('{{item.total}}');
    expect(fixed(over({ over: 'input.lst' }, {})).steps[0].over).toBe('input.list');
    expect(fixed(over({ over: '{{input.list}}' }, {})).steps[0].over).toBe('input.list');
  });

  test.each([[{ kind: '{{a}}', n: 1 }], ["{{= {'kind': {knd: [stm.a, 'x']}, n: 1} }}"]])(
    'a slip in a field that %j collects is put right',
    (collect) => {
      const after = (instructions) => over({ collect }, { a: {} }, {}, { z: { instructions } });
      const slipped = after('{{= [r.n for r in stm.all if r.knd] }}');
      expect(fixed(slipped).steps.at(-1).instructions).toBe('{{= [r.n for r in stm.all if r.kind] }}');
      expect(lintFlow(after('{{all[0].kind.deeper}} {{all.error}}'))).toEqual([]);
    },
  );

  test.each(['{{= {n: 1} if stm.a else stm.item }}', '{{= {n: stm.item}.n }}', '{{item}}', undefined])(
    'what %s collects may have any field',
    (collect) =>
      expect(lintFlow(over({ collect }, { a: {} }, {}, { z: { instructions: '{{all[0].total}}' } }))).toEqual([]),
  );

  test('an item that is read after its For each is said to be inside it', () => {
    const [problem] = lintFlow(over({}, { a: {} }, {}, { z: { instructions: '{{item.total}}' } }));
    expect(problem?.message).toContain('stm.item can be read only inside "all", so');
  });

  test("a body's keys are not there after it, nor its own result inside", () => {
    const flow = over({}, { a: { instructions: '{{all}}' } }, {}, { z: { instructions: '{{a}}' } });
    expect(lintFlow(flow).map(({ message }) => message)).toEqual([
      expect.stringContaining('only when "all" has been through all its items'),
      expect.stringContaining('by "a" for one item of "all", which hands on only what it collects'),
    ]);
  });

  test.each([
    [{ a: { parent: 'al' } }, 'there is no such step'],
    [{ a: { parent: 'b' }, b: {} }, 'which is no For each'],
    [{ a: { type: 'each', over: '[]', parent: 'a' } }, 'which puts it inside itself'],
  ])('a parent must be a For each round the step: %#', (body, words) => {
    const flow = over({}, body);
    expect(lintFlow(flow)).toMatchObject([
      { rule: 'broken-reference', at: 'a', message: expect.stringContaining(words) },
    ]);
    expect(lintFlow(fixed(flow))).toEqual([]);
  });

  test('a step that no item reaches can be made the start of its body', () => {
    const flow = over({}, { b: {}, a: {} }, { 'a>b': null });
    expect(lintFlow(flow)[0].message).toBe(
      'Nothing leads from the first step in "all", "b", to "a", so it never runs.',
    );
    expect(lintFlow(fixed(flow))).toEqual([]);
  });

  test('a list that is certain to be none is a mismatch', () => {
    expect(found(lintFlow(over({ over: 'input.name' }, {})))).toEqual(['type-mismatch all']);
  });
});

describe('proofs', () => {
  const checking = (expression, fields) => over(fields, { a: {}, b: {} }, { 'a>b': expression });

  test.each([
    ['stm.item.total > 5 and stm.item.total < 2', ['never-true a>b']],
    ['stm.index >= 0', ['always-true a>b']],
    ['len(input.list) == 0', ['never-true a>b']],
    ['stm.index == 7', []],
    ['stm.item.total == input.list[0].total', []],
    ['stm.item.total > 5 and input.list[0].total < 2 and input.list[1].total < 2', []],
  ])('of %s: %j', (expression, claims) => {
    const { problems, notProved } = proveFlow(checking(expression));
    expect([found(problems), notProved]).toEqual([claims, []]);
  });

  test('go on after a For each', () => {
    const flow = over({}, { a: {} }, { 'all>z': 'len(stm.all) < 0' }, { z: {} });
    expect(found(proveFlow(flow).problems)).toEqual(['never-true all>z']);
  });

  test('a gap in a body comes with the item that shows it, and a fix that stays inside', () => {
    const flow = over({}, { a: {}, b: {}, c: {} }, { 'a>b': 'stm.item.total > 5', 'a>c': 'stm.item.total < 5' });
    const { problems } = proveFlow(flow);
    expect(problems).toMatchObject([
      { rule: 'gap', message: expect.stringContaining('is 5'), witness: { input: { list: [{ total: 5 }] } } },
    ]);
    expect(lintFlow(fixed(flow, problems))).toEqual([]);
  });

  test('a failure that is ignored is shown inside a body and after one', () => {
    const act = { type: 'action', tool: 'send' };
    const flow = over({}, { a: {}, b: act }, {}, { z: act });
    const { problems } = proveFlow(flow);
    expect(found(problems)).toEqual(['ignored-failure all', 'ignored-failure a']);
    expect(pathOf(runScript(compileFlow(flow), problems[0].witness)).failed).toContain('all');
  });

  test('generated tests reach into a list that is filtered', () => {
    const flow = checking('stm.item.total > 100', { over: '[t for t in input.list if t.total > 0]' });
    expect(generateTests(flow).unreached).toEqual([]);
  });

  test('generated tests reach inside, also later items, and on from a long result', () => {
    const wires = {
      'a>b': 'stm.item.total > 100',
      'a>c': 'stm.index > 0',
      'a>d': { when: { result: 'failure' } },
      'all>z': 'len(stm.all) > 2',
    };
    const flow = over({}, { a: {}, b: {}, c: {}, d: {} }, wires, { z: {} });
    const { tests, unreached } = generateTests(flow);
    const results = tests.map((each) => runTest(compileFlow(flow), each));
    expect([unreached, results.flatMap(({ failures }) => failures), coverageOf(flow, results).missing]).toEqual([
      [],
      [],
      [],
    ]);
  });
});
