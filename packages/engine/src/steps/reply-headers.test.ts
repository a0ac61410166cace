import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const get = { type: 'action', tool: 'http', args: { url: 'https://shop.example' } };
const reading = (template: string) => ({ type: 'set', values: { seen: template } });
const result = { status: 200, body: [], more: true };
const inARow = (steps) => Object.keys(steps).flatMap((id, at, ids) => (at > 0 ? [[`${ids[at - 1]}>${id}`, null]] : []));
const run = (steps) =>
  rehearse(sketch(steps, Object.fromEntries(inARow(steps))), { replies: { a: [{ result }], b: [{ result }] } });
const asking = (steps) => run(steps).steps.flatMap(({ id, args }) => (args?.replyHeaders ? id : []));

test("only a request whose reply's headers are read or declared asks for them", () => {
  expect(asking({ a: get, b: get, c: reading('{{a}} {{b.body.headers?}}') })).toEqual([]);
  expect(asking({ a: get, b: get, c: reading("{{= coalesce(stm.a.headers['x-total'], 0) }}") })).toEqual(['a']);
  expect(asking({ a: get, b: get, join: { type: 'join' }, c: reading('{{previous.headers.etag?}}') })).toEqual(['b']);
  expect(asking({ a: get, b: get, c: reading('{{b.headers.location?}}') })).toEqual(['b']);
  expect(asking({ a: { ...get, fields: { 'headers.etag': { type: 'text' } } }, b: get })).toEqual(['a']);
});

test('the feed says when paging stopped at its limit', () => {
  const said = (step) => JSON.stringify(run({ a: step })).includes('limit of pages');
  expect([said({ ...get, args: { ...get.args, paging: { by: 'link', limit: 1 } } }), said(get)]).toEqual([true, false]);
});
