import { applyEdits, FlowShape, renameField } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { editingLinter } from './lint-flow.ts';
import { found, sketch } from './testing/sketch.ts';

const sorting = (field, each = {}, wires = {}, read = field) =>
  sketch(
    {
      all: { type: 'each', over: 'input.tickets', ...each },
      look: { parent: 'all', fields: { kind: { type: 'text' } } },
      sort: { parent: 'all', fields: { [field]: { type: 'text' } } },
      tell: { instructions: `{{= [t.${read} for t in stm.all] }} {{previous[0].${read}}} {{all[1].error?}}` },
    },
    wires,
  );
const renamed = (flow, step, from, to) => applyEdits(flow, renameField(flow, step, from, to));
const FILTER = { 'look>sort': "stm.look.kind != 'spam'" };

test.each([
  [{}, {}],
  [{}, { 'look>sort': null }],
  [{ collect: '{{previous}}' }, {}],
  [{ collect: '{{sort}}' }, FILTER],
])('with %j and %j, the fields of the collected items are known', (each, wires) => {
  const flow = sorting('kind', each, wires);
  expect(found('unknown-key', flow)).toEqual([]);
  expect(found('unknown-key', sorting('kind', each, wires, 'knd'))).toHaveLength(2);
  expect(renamed(flow, 'sort', 'kind', 'topic')).toEqual(sorting('topic', each, wires));
  expect(renamed(flow, 'look', 'kind', 'topic').steps.at(-1)).toEqual(flow.steps.at(-1));
});

test.each([
  [{}, FILTER],
  [{ collect: '{{= stm.look if stm.index else stm.sort }}' }, {}],
  [{ collect: '{{item}}' }, {}],
])('with %j and %j, nothing is claimed of them', (each, wires) => {
  expect(found('unknown-key', sorting('kind', each, wires, 'other'))).toEqual([]);
});

test('a renamed field is followed from item to list to item', () => {
  const lines = (qty) =>
    sketch(
      {
        kept: { type: 'each', over: 'input.lines', collect: '{{item}}' },
        check: { parent: 'kept', instructions: `{{item.${qty}}} {{previous.${qty}}}` },
        again: { type: 'each', over: 'stm.kept', as: 'line' },
        use: { parent: 'again', instructions: `{{line.${qty}}}` },
      },
      {},
      { inputs: { lines: { type: 'list', items: { type: 'object', fields: { [qty]: { type: 'number' } } } } } },
    );
  expect(renamed(lines('qty'), undefined, 'lines.qty', 'lines.count')).toEqual(lines('count'));
});

test('a list that a loop leads back into itself is of unknown items', () => {
  const flow = sketch(
    {
      all: { type: 'each', over: 'stm.all', collect: '{{item}}' },
      use: { parent: 'all' },
      tell: { fields: { a: { type: 'text' } }, instructions: '{{all[0].a}}' },
    },
    { 'all>tell': null, 'tell>all': null },
  );
  expect(found('unknown-key', flow)).toEqual([]);
  expect(renameField(flow, 'tell', 'a', 'b')).toHaveLength(1);
});

test('a slip shows as soon as the condition that made the items uncertain is removed', () => {
  const lint = editingLinter();
  const slipsIn = (flow) => lint(flow, new FlowShape(flow)).filter(({ rule }) => rule === 'unknown-key');
  const flow = sorting('kind', {}, FILTER, 'knd');
  expect(slipsIn(flow)).toEqual([]);
  expect(slipsIn(applyEdits(flow, [{ type: 'change', id: 'look>sort', place: ['when'] }]))).toHaveLength(2);
});
