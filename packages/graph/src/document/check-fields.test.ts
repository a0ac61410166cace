import type { JsonObject } from '@signalbox/conditions';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renameField } from '../edits/rename-field.ts';
import { applyEdits, unknownFieldsOf } from '../index.ts';
import { sketch } from '../testing/sketch.ts';
import { declaredInside } from '../values/members.ts';
import { checkFields, misfit, resultMisfit, withoutOptionalNulls } from './check-fields.ts';
import { type Field, type Fields, fieldsSchema } from './fields.ts';
import { inferFields } from './infer-fields.ts';

const line: Field = { type: 'object', fields: { qty: { type: 'number', required: true }, note: { type: 'text' } } };
const order: Fields = { order: { type: 'object', fields: { lines: { type: 'list', items: line } } } };
const faults = (value: JsonObject) => checkFields(order, value).map(({ message }) => message);

test('a fault names its way down, and a list gives only its first bad item', () => {
  expect(faults({ order: { lines: [{ qty: 1 }, { note: 5 }, {}] } })).toEqual([
    '"order.lines[1].qty" is required',
    '"order.lines[1].note" must be text, but is a number',
  ]);
  expect(misfit({ type: 'list', items: line }, [null])).toBe('has "[0]", which must be an object, but is null');
});

test('what is required inside an object is needed only where the object is there', () => {
  expect(checkFields({ line }, {})).toEqual([]);
  expect(checkFields({ line }, { line: {} })).toEqual([{ field: 'line', message: '"line.qty" is required' }]);
});

test('null stands for an optional field at any depth, and what is not declared stays', () => {
  const given = { order: { lines: [{ qty: 1, note: null, other: null }] } };
  expect(withoutOptionalNulls(order, given)).toEqual({ order: { lines: [{ qty: 1, other: null }] } });
  expect(resultMisfit(order, given)).toBeUndefined();
  expect(resultMisfit(order, [])).toBe('it must be an object, but is a list');
});

test('dotted and nested declarations of one object are read together', () => {
  const fields: Fields = { ...order, 'order.id': { type: 'text' } };
  expect(
    declaredInside({ type: 'object', fields }).map(({ keys, shape }) => `${keys.join('.')} ${shape.type}`),
  ).toEqual([
    'order object',
    'order.lines list',
    'order.lines.0 object',
    'order.lines.0.qty number',
    'order.lines.0.note text',
    'order.id text',
  ]);
});

test('a misspelt key is found inside a nested declaration', () => {
  const inputs = { rows: { type: 'list', items: { type: 'object', fields: { n: { type: 'text', requird: true } } } } };
  const [found] = unknownFieldsOf(sketch({}, {}, { inputs: inputs as Fields }));
  expect(found).toMatchObject({ name: 'requird', place: ['inputs', 'rows', 'items', 'fields', 'n'] });
});

test('a field in the items of a list is renamed where it is declared, read and scripted', () => {
  const flow = sketch(
    { get: { type: 'action', fields: order }, say: { instructions: '{{get.order.lines[1].qty}}' } },
    {},
    { tests: [{ name: 'Two', replies: { get: [{ result: { order: { lines: [{ qty: 1 }, { qty: 2 }] } } }] } }] },
  );
  const renamed = applyEdits(flow, renameField(flow, 'get', 'order.lines.qty', 'order.lines.count'));
  expect(JSON.stringify(renamed)).toBe(JSON.stringify(flow).replaceAll('qty', 'count'));
});

test('declarations are inferred from all the items of a list, without what cannot be declared', () => {
  const sample: JsonObject = { lines: [{ qty: 1, note: null }, { note: 'x' }], mixed: [1, 'a'], gone: null, 'a.b': 1 };
  expect(inferFields(sample)).toEqual({
    lines: { type: 'list', items: { type: 'object', fields: { qty: { type: 'number' }, note: { type: 'text' } } } },
    mixed: { type: 'list' },
  });
});

test('samples always fit what is inferred from them', () => {
  const object = fc.dictionary(fc.constantFrom('a', 'b', 'c.d'), fc.jsonValue({ maxDepth: 4 }));
  fc.assert(
    fc.property(fc.array(object, { maxLength: 3 }), (made) => {
      const samples: JsonObject[] = JSON.parse(JSON.stringify(made));
      const fields = fieldsSchema.parse(inferFields(...samples));
      for (const sample of samples) expect(resultMisfit(fields, sample)).toBeUndefined();
    }),
    { seed: 1, numRuns: 200 },
  );
});
