import type { Flow, FlowTest, Step } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { Run } from '../machine/run.ts';
import { divergenceOf } from '../replay/divergence.ts';
import { rehearse } from '../testing/rehearse.ts';
import { testFromRun } from '../tests/from-run.ts';
import { runTest } from '../tests/run-test.ts';

const hook: Partial<Step> = { type: 'trigger', kind: 'webhook' };
const respond = (fields: object = {}): Partial<Step> => ({ type: 'respond', ...fields });
const responding = (fields: object): Flow => sketch({ hook, answer: respond(fields), after: {} });

test('it responds, hands on what it was given, and the run goes on', () => {
  const flow = responding({ status: '{{input.code}}', headers: { 'X-Id': '{{input.n}}' }, body: { n: '{{input.n}}' } });
  const run = rehearse(flow, { input: { code: '201', n: 7 } });
  expect(run.response).toEqual({ status: 201, headers: { 'x-id': '7' }, body: { n: 7 } });
  expect(run.ran).toEqual(['hook', 'answer', 'after']);
  expect(run.steps[1]?.result).toEqual({ code: '201', n: 7 });
  expect(rehearse(responding({})).response).toEqual({ status: 200, headers: {}, body: null });
});

test.each([
  [{ body: '{"say": "{{input.text}}"}' }, { body: '{"say": "<é\\"\\r\\nb: &>"}' }],
  [
    { headers: { 'Content-Type': 'text/html' }, body: '<p>{{input.text}}</p>' },
    { body: '<p>&lt;é&quot;&#13;\nb: &amp;&gt;</p>' },
  ],
  [{ headers: { note: '{{input.text}}' } }, { headers: { note: '<%C3%A9" b: &>' } }],
  [{ headers: { Location: '/a?q={{input.text}}' } }, { headers: { location: '/a?q=%3C%C3%A9%22%0D%0Ab%3A%20%26%3E' } }],
])('a value is escaped for its place in %j', (fields, sent) => {
  expect(rehearse(responding(fields), { input: { text: '<é"\r\nb: &>' } }).response).toMatchObject(sent);
});

test.each([
  [{ status: 101 }, 'not a status from 200 to 599'],
  [{ status: '{{input.long}}' }, 'not a status from 200 to 599'],
  [{ body: '{{input.nothing}}' }, 'No value for {{input.nothing}}'],
  [{ headers: { 'Set-Cookie': 'a=b' } }, 'may not set the header Set-Cookie'],
  [{ headers: { 'content-security-policy': '' } }, 'may not set'],
  [{ headers: { 'set-cookie ': 'a=b' } }, "not a header's name"],
  [{ headers: { a: '{{input.long}}' } }, 'over the limit of 8 kB'],
])('%j fails the step and sends nothing', (fields, error) => {
  const run = rehearse(responding(fields), { input: { long: 'x'.repeat(9000) } });
  expect(run.response).toBeUndefined();
  expect(run.steps[1]).toMatchObject({ status: 'failed', result: { error: expect.stringContaining(error) } });
});

test('only the first responds, also when the run is resumed between the two', () => {
  const flow = sketch({ hook, one: respond({ status: 202 }), work: {}, two: respond({ status: 200 }) });
  const { events, response, notes } = rehearse(flow);
  expect(response?.status).toBe(202);
  expect(notes).toEqual([{ id: 'two', text: 'Nothing was sent: "one" has responded already.' }]);
  const cut = events.findIndex(({ type }) => type === 'call-answered');
  const later = Run.resume(compileFlow(flow), events.slice(0, cut)).feed(events[cut] as never);
  expect(later).toEqual(events.slice(cut + 1));
});

test("a called flow's Respond doesn't answer its caller's webhook", () => {
  const flow = sketch({ hook, call: { type: 'flow', flow: 'inner' }, own: respond({ body: 'outer' }) });
  const run = rehearse(flow, {}, { inner: sketch({ hook, answer: respond({ body: 'inner' }) }) });
  expect(run.response?.body).toBe('outer');
  expect(run.notes.map(({ id }) => id)).toEqual(['call/answer']);
});

test('a test can expect the response, or none', () => {
  const flow = responding({ status: 201, headers: { 'X-Id': 7 }, body: { ok: true } });
  const failuresOf = (response: NonNullable<FlowTest['expect']>['response']): string[] =>
    runTest(compileFlow(flow), { name: 'it', expect: { response } }).failures;
  expect(failuresOf({ status: 201, headers: { 'X-ID': 7 }, body: { ok: true } })).toEqual([]);
  expect(failuresOf({ status: 200, headers: { other: 'a' }, body: null })).toEqual([
    "The response's status should be 200, but is 201.",
    'The response\'s header other should be "a", but is missing.',
    'The response\'s body should be null, but is {"ok":true}.',
  ]);
  expect(failuresOf(null)).toEqual(['There should be no response, but there is one with status 201.']);
  expect(testFromRun('it', rehearse(flow).events).expect?.response).toEqual({ status: 201 });
});

test('replay notices a changed response', () => {
  const side = (fields: object) => ({ events: rehearse(responding(fields)).events, isCutShort: false });
  const reasonOf = (fields: object): string | undefined => divergenceOf(side({}), side(fields), (id) => id)?.reason;
  expect(reasonOf({ status: 200 })).toBeUndefined();
  expect(reasonOf({ status: 201 })).toBe('answer would respond with the status 201 in place of 200.');
  expect(reasonOf({ body: 'hi' })).toBe('answer would respond with the body "hi" in place of null.');
  expect(reasonOf({ status: 99 })).toBe('answer would no longer respond.');
});
