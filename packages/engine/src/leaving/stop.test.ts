import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const down = { error: 'Down', status: 503 };
const replies = { book: [down] };
const book = { type: 'action', tool: 'book', onFailure: 'stop' };
const FAILURE = { when: { result: 'failure' } };
const STOP = { settings: { onFailure: 'stop' } };

const order = (own, rest) =>
  sketch(
    {
      go: { type: 'trigger' },
      book: { ...book, onFailure: own },
      note: {},
      pack: {},
      meet: { type: 'join' },
      tell: {},
    },
    { 'go>book': null, 'go>pack': null, 'book>note': null, 'note>meet': null, 'pack>meet': null, 'meet>tell': null },
    rest,
  );

test.each([0, 10])('nothing downstream runs, not even a meeting, and the rest finishes (after %d ms)', (delayMs) => {
  const script = { replies: { book: [{ ...down, delayMs }], pack: [{ text: 'Packed', delayMs: 5 }] } };
  for (const flow of [order('stop'), order(undefined, STOP)]) {
    const { status, message, ran, skipped, events } = rehearse(flow, script);
    expect([status, message, events.at(-1).step]).toEqual(['failed', '"book" failed: Down', 'book']);
    expect([ran, skipped]).toEqual([
      ['go', 'book', 'pack'],
      ['note', 'meet', 'tell'],
    ]);
  }
});

test("by default the run goes on, and a step's word beats the flow's", () => {
  for (const flow of [order(), order('continue', STOP)]) {
    expect(rehearse(flow, { replies })).toMatchObject({ status: 'completed', skipped: [] });
  }
});

test('it stops a flow with no connections, and changes nothing where nothing fails', () => {
  const flow = sketch({ book, tell: {} });
  expect(rehearse(flow, { replies })).toMatchObject({ status: 'failed', ran: ['book'] });
  expect(rehearse(flow, { replies: { book: [{ result: 1 }] } })).toMatchObject({ status: 'completed', skipped: [] });
});

test.each([book, { type: 'subagent', onFailure: 'stop' }])(
  'a Failure connection is the only way on from a $type',
  (step) => {
    const flow = sketch({ book: step, thanks: {}, sorry: {} }, { 'book>thanks': null, 'book>sorry': FAILURE });
    expect(rehearse(flow, { replies })).toMatchObject({ status: 'completed', ran: ['book', 'sorry'] });
    expect(rehearse(sketch({ book: step, thanks: {} }, { 'book>thanks': null }), { replies }).status).toBe('failed');
  },
);

test('a Failure loop, forward or backward, handles nothing once it has run out', () => {
  const looped = sketch({ book }, { 'book>book': { ...FAILURE, maxRepeats: 1 } });
  expect(rehearse(looped, { replies })).toMatchObject({ status: 'failed', ran: ['book', 'book'] });
  const backward = sketch({ plan: {}, book }, { 'plan>book': { back: { ...FAILURE, maxRepeats: 1 } } });
  expect(rehearse(backward, { replies })).toMatchObject({ status: 'failed', ran: ['plan', 'book', 'plan', 'book'] });
});

test('in a called flow it fails the calling step, which may handle that', () => {
  const flow = sketch(
    { sub: { type: 'flow', flow: 'inner' }, sorry: {} },
    { 'sub>sorry': 'previous.errorStatus == 503' },
  );
  const inner = sketch({ go: { type: 'trigger' }, book, pack: {} }, { 'go>book': null, 'go>pack': null });
  const run = rehearse(flow, { replies: { 'sub/book': [down], 'sub/pack': ['Packed'] } }, { inner });
  expect([run.status, run.ran.at(-1), run.stm.sub.error]).toEqual([
    'completed',
    'sorry',
    'In the flow "Sketch", "book" failed: Down',
  ]);
});

test('a request that fails goes to the admins, whatever another branch approves', () => {
  const flow = sketch(
    { in: { type: 'trigger', kind: 'request' }, book, yes: { type: 'end', outcome: 'approve' } },
    { 'in>book': null, 'in>yes': null },
  );
  expect(rehearse(flow, { replies })).toMatchObject({ status: 'waiting', outcome: 'review' });
  const denied = rehearse(flow, { replies, reviews: { in: 'denied' } });
  expect([denied.status, denied.outcome, denied.message]).toEqual(['failed', 'deny', undefined]);
});

test('in an item it stops and fails that item alone, and the For each then goes by its own setting', () => {
  const flow = (onFailure) =>
    sketch({
      all: { type: 'each', over: '[1, 2]', onFailure },
      book: { ...book, parent: 'all' },
      tell: { type: 'set', parent: 'all' },
      after: { type: 'set' },
    });
  const script = { replies: { 'all[0]/book': [down], 'all/book': [{ result: 1 }] } };
  const ran = ['all', 'all[0]/book', 'all[1]/book', 'all[1]/tell'];
  expect(rehearse(flow(), script)).toMatchObject({ status: 'completed', ran: [...ran, 'after'] });
  expect(rehearse(flow('stop'), script)).toMatchObject({ status: 'failed', ran });
});
