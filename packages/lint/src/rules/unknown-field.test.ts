import { expect, test } from 'vitest';
import { checking, fixed, found, sketch } from '../testing/sketch.ts';

const told = (flow) => found('unknown-field', flow).map(({ at, message }) => `${at}: ${message}`);

test('a misspelt field is named with the nearest, and the fix keeps its value', () => {
  const flow = sketch({ a: { instrucions: 'Hello' } });
  expect(told(flow)).toEqual([
    'a: The field "instrucions" has no effect in this version of Signalbox. Did you mean instructions?',
  ]);
  expect(fixed('unknown-field', flow).steps).toEqual(sketch({ a: { instructions: 'Hello' } }).steps);
  expect(fixed('unknown-field', flow, 1).steps).toEqual(sketch({ a: {} }).steps);
});

test.each([
  ['a', 'args', sketch({ a: { type: 'task', args: {} } })],
  ['a', '"requird" in fields.n', sketch({ a: { fields: { n: { type: 'number', requird: true } } } })],
  [
    'a',
    '"reviewer" in path[0].then[0]',
    sketch({ a: { type: 'review', path: [{ if: { expression: 'true' }, then: [{ reviewer: [] }] }] } }),
  ],
  ['a>b', 'maxRepeats?', sketch({ a: {}, b: {} }, { 'a>b': { maxRepeat: 2 } })],
  [
    'a>b',
    '"valu" in when.rules.all[0].any[0]',
    checking({ rules: { all: [{ any: [{ field: 'input.a', op: 'exists', valu: 1 }] }] } }),
  ],
  ['clerk', 'tools?', sketch({ a: {} }, {}, { agents: [{ id: 'clerk', tool: ['http'] }] })],
  ['flow', 'inputs?', sketch({ a: {} }, {}, { input: {} })],
  ['flow', '"maxLoopStep" in settings', sketch({ a: {} }, {}, { settings: { maxLoopStep: 3 } })],
  ['flow', '"visted" in tests[0].expect', sketch({ a: {} }, {}, { tests: [{ name: 'T', expect: { visted: [] } }] })],
  ['flow', 'result?', sketch({ a: {} }, {}, { tests: [{ name: 'T', replies: { a: [[{ tool: 'x', reslt: 1 }]] } }] })],
])('it is found at %s: %s', (at, words, flow) => {
  expect(found('unknown-field', flow)).toMatchObject([{ at, message: expect.stringContaining(words) }]);
  expect(told(fixed('unknown-field', flow))).toEqual([]);
});

test("the user's own names and data are spared", () => {
  const step = { type: 'action', args: { any: { thing: [{ at: 'all' }] } }, 'x-owner': { team: 'Sales' } };
  expect(told(sketch({ a: step }, {}, { $schema: 'flow.schema.json', inputs: { mine: { type: 'text' } } }))).toEqual(
    [],
  );
});

test('no fix overwrites a field, or gives one a value that it refuses', () => {
  const labels = (a) => found('unknown-field', sketch({ a }))[0].fixes.map(({ label }) => label);
  expect(labels({ instructions: 'Kept', instrucions: 'Hello' })).toEqual(['Remove it']);
  expect(labels({ marker: '##A##' })).toEqual(['Remove it']);
});
