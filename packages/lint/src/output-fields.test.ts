import type { Json } from '@signalbox/conditions';
import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { outputFieldsOf } from './output-fields.ts';

const flow = {
  formatVersion: 1,
  name: 'F',
  inputs: { qty: { type: 'number', required: true } },
  steps: [
    { id: 'read', type: 'task', fields: { lines: { type: 'list', items: { type: 'text' } } } },
    { id: 'get', type: 'action', tool: 'http' },
  ],
} as Flow;

test.each<[Json, object | undefined]>([
  ['{{input.qty}}', { type: 'number' }],
  ['{{input.qty}} items', { type: 'text' }],
  ['{{= input.qty > 2}}', { type: 'boolean' }],
  ['{{stm.read.lines}}', { type: 'list', items: { type: 'text' } }],
  [['{{input.qty}}'], { type: 'list' }],
  ['{{input.qty?}}', undefined],
  ['{{stm.get.body}}', undefined],
  [null, undefined],
])('the output %j is %j', (out, field) => {
  expect(outputFieldsOf({ ...flow, outputs: { out } }).out).toEqual(field);
});
