import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow, eventsOf, failuresIn, isOutsideEvent, Run, runScript, scriptFromRun } from '../index.ts';
import { rehearse } from '../testing/rehearse.ts';

const [down, ok] = [{ error: 'Down' }, { result: 'ok' }];
const send = (retry) => ({ type: 'action', tool: 'post', retry });
const callsIn = (events, kind) => eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === kind ? call : []));
const delaysIn = (events) => callsIn(events, 'timer').map(({ seconds }) => seconds);
const attempt = (replies, retry = { attempts: 4, delaySeconds: 2 }) =>
  rehearse(sketch({ send: send(retry) }), { replies: { send: replies } });

test('attempts back off, are one execution and one request, and count as no failure once one succeeds', () => {
  const { events, ran, stm } = attempt([down, down, down, ok]);
  expect([ran, stm.send, delaysIn(events), failuresIn(events)]).toEqual([['send'], 'ok', [2, 4, 8], 0]);
  expect(new Set(callsIn(events, 'tool').map(({ id, repeats }) => repeats?.call ?? id)).size).toBe(1);
});

test('they come to an end, with no delay after the last', () => {
  const { events, failed } = attempt([down], {});
  expect([failed, callsIn(events, 'tool').length, delaysIn(events)]).toEqual([['send'], 3, [1, 2]]);
});

test('a server says how long to wait, and no delay is over a day', () => {
  expect(delaysIn(attempt([{ ...down, status: 429, retryAfterSeconds: 30 }, down, ok]).events)).toEqual([30, 4]);
  expect(delaysIn(attempt([down], { attempts: 3, delaySeconds: 80_000 }).events)).toEqual([80_000, 86_400]);
});

test.each([408, 409, 429, 500, 503])('status %d is tried again', (status) => {
  expect(attempt([{ ...down, status }, ok]).failed).toEqual([]);
});

test.each([
  [{ status: 404 }, 'status 404 would come again'],
  [{ final: true }, 'would fail in the same way'],
  [{ retryAfterSeconds: 1e6 }, 'a pause of over 1 day'],
])('%j is not, and the script of its run says so', (details, words) => {
  const { failed, notes, events } = attempt([{ ...down, ...details }, ok]);
  expect([failed, notes[0].text]).toEqual([['send'], expect.stringContaining(words)]);
  expect(scriptFromRun(events).replies.send).toEqual([{ ...down, ...details }]);
});

test('a task repeats only its failed model call', () => {
  const replies = { a: [down, { tool: 'pay', result: 'paid' }, down, 'Done'] };
  const flow = sketch({ a: { retry: { attempts: 2 } } });
  const { events, stm } = rehearse(flow, { replies });
  const [, , failed, again] = callsIn(events, 'agent');
  expect([stm.a, callsIn(events, 'tool').length, again.messages]).toEqual(['Done', 1, failed.messages]);
  expect(runScript(compileFlow(flow), scriptFromRun(events))).toEqual(events);
});

test('a run that is resumed at any point goes on as it would have', () => {
  const flow = sketch({ send: send({}), keep: { type: 'set', values: { code: '{{send.errorBody.code}}' } } });
  const { events, stm } = rehearse(flow, { replies: { send: [down, { ...down, status: 400, body: { code: 7 } }] } });
  expect(stm.code).toBe(7);
  for (const [place, event] of events.entries()) {
    if (place === 0 || !isOutsideEvent(event)) continue;
    const following = Run.resume(compileFlow(flow), events.slice(0, place)).feed(event);
    expect(following).toEqual(events.slice(place + 1, place + 1 + following.length));
  }
});

test('a policy asks nobody while a retry could still deny', () => {
  const flow = sketch(
    {
      in: { type: 'trigger', kind: 'request' },
      ask: { type: 'review' },
      send: send({}),
      no: { type: 'end', outcome: 'deny' },
    },
    { 'in>ask': null, 'in>send': null, 'send>no': null },
  );
  const { events, outcome } = rehearse(flow, { replies: { send: [down, ok] } });
  expect([outcome, callsIn(events, 'review')]).toEqual(['deny', []]);
});

test("a failure's status and body can be read, and all else in it stays undecided", () => {
  const checks = {
    a: 'stm.send.errorStatus == 404',
    b: "previous.errorBody.why == 'gone'",
    c: 'stm.send.status != 404',
  };
  const wires = Object.fromEntries(Object.entries(checks).map(([to, check]) => [`send>${to}`, check]));
  const verdictsAfter = (reply) =>
    Object.values(
      rehearse(sketch({ send: send(), a: {}, b: {}, c: {} }, wires), { replies: { send: [reply] } }).verdicts,
    );
  expect(verdictsAfter({ ...down, status: 404, body: { why: 'gone' } })).toEqual(['true', 'true', 'undecided']);
  expect(verdictsAfter(down)).toEqual(['false', 'false', 'undecided']);
});
