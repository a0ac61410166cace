import { expect, test } from 'vitest';
import { argumentOf } from './argument-schema.ts';

test('sees through references and optional values', () => {
  const root = { $defs: { Currency: { type: 'string', enum: ['USD', 'EUR'], title: 'Currency' } } };
  const part = { anyOf: [{ $ref: '#/$defs/Currency' }, { type: 'null' }], description: 'What to pay in' };
  expect(argumentOf(part, root)).toMatchObject({
    type: 'string',
    choices: ['USD', 'EUR'],
    title: 'Currency',
    description: 'What to pay in',
  });
  expect(argumentOf({ type: ['number', 'null'] }, {}).type).toBe('number');
});

test.each([true, null, { type: 7, properties: 'x', title: {} }, { $ref: '#' }])('%j takes any value', (schema) => {
  expect(argumentOf(schema, schema)).toMatchObject({ type: undefined, title: undefined, properties: [] });
});

test('tells arguments that take files, and those that the tool folds away', () => {
  const file = { type: 'object', format: 'file' };
  const parts = [file, { anyOf: [file, { type: 'array', items: file }] }, { type: 'string', format: 'file' }];
  expect(parts.map((part) => argumentOf(part, {}).files)).toEqual(['one', 'many', undefined]);
  expect(argumentOf({ 'x-folded': true, anyOf: [file, { type: 'null' }] }, {}).isFolded).toBe(true);
});
