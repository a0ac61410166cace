import { applyEdits } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { sketch } from './testing/sketch.ts';
import { toolChecker } from './tool-problems.ts';

const check = toolChecker({
  tools: [
    { name: 'http', inputSchema: {} },
    { name: 'shop.refund', server: { slug: 'shop' }, inputSchema: { required: ['order', 'amount'] } },
    { name: 'send', inputSchema: { required: ['to'], anyOf: [{ required: ['text'] }, { required: ['template'] }] } },
    { name: 'find', inputSchema: { oneOf: [{ required: ['id'] }, { required: ['name', 'town'] }] } },
    { name: 'get', inputSchema: { properties: { id: {} }, additionalProperties: false } },
    { name: 'list', inputSchema: { anyOf: [{ required: ['id'] }, {}] } },
  ],
  servers: [
    { slug: 'shop', state: 'failing' },
    { slug: 'crm', state: 'failing' },
    { slug: 'empty', state: 'ready' },
  ],
});
const calling = (tool, args) => sketch({ a: { type: 'action', tool, args } });

test.each([
  ['shop.refund', { order: '{{input.order}}', amount: 0 }, []],
  ['shop.refund', { order: 'A1' }, ['missing-argument']],
  ['send', { to: 'Ann', template: 'hello' }, []],
  ['find', { name: 'Ann', town: 'Leeds' }, []],
  ['find', { name: 'Ann' }, ['missing-argument']],
  ['list', { other: 1 }, []],
  ['get', { id: 1 }, []],
  ['get', { id: 1, state: 'open' }, ['unknown-argument']],
  ['shop.charge', {}, ['unknown-tool']],
  ['bank.pay', {}, ['unknown-tool']],
  ['empty.pay', {}, ['unknown-tool']],
  // Its tools have never been read, so it may have this one.
  ['crm.find', {}, []],
  [undefined, {}, []],
])('%s with %j has %j', (tool, args, rules) => {
  expect(check(calling(tool, args)).map(({ rule }) => rule)).toEqual(rules);
});

test('a slip in the name has a fix, and then the arguments are named', () => {
  const flow = calling('shop.refnd');
  const mended = applyEdits(flow, check(flow)[0].fixes[0].edits);
  expect(check(mended)).toMatchObject([
    { place: ['args', 'order'], message: expect.stringContaining('order and amount') },
  ]);
});

test('where a tool needs one of several arguments, all are named', () => {
  expect(check(calling('send', { to: 'Ann' }))).toMatchObject([
    { place: ['args', 'text'], message: expect.stringContaining('neither text nor template') },
  ]);
});
