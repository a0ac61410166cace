import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';

const go = { type: 'trigger', kind: 'request' };
const ask = { type: 'review' };
const [approve, deny] = ['approve', 'deny'].map((outcome) => ({ type: 'end', outcome }));
const denied = { status: 'completed', outcome: 'deny' };

const askedIn = ({ events }) =>
  eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === 'review' ? call.step : []));

test.each([
  ['beside it', { ask, deny }, { 'go>ask': null, 'go>deny': null }],
  [
    'at an Outcome that the Review leads to as well',
    { ask, deny },
    { 'go>ask': null, 'go>deny': null, 'ask>deny': { exit: 'denied' } },
  ],
  [
    'past a Join that waits for the Review',
    { ask, meet: { type: 'join' }, deny },
    { 'go>ask': null, 'go>meet': null, 'ask>meet': { exit: 'denied' }, 'meet>deny': null },
  ],
  ['in a Delegate', { ask, limits: { type: 'flow', flow: 'limits' } }, { 'go>ask': null, 'go>limits': null }],
])('nobody is asked when another branch denies %s', (_, steps, wires) => {
  const run = rehearse(sketch({ go, ...steps }, wires), {}, { limits: sketch({ go, deny }) });
  expect(run).toMatchObject(denied);
  expect(askedIn(run)).toEqual([]);
});

test.each([0, 500])(
  'a review waits for a check that takes %i ms, and is asked only if that does not deny',
  (delayMs) => {
    const flow = sketch(
      { go, ask, check: {}, deny },
      { 'go>ask': null, 'go>check': null, 'check>deny': "previous == 'bad'" },
    );
    const after = (text) => rehearse(flow, { replies: { check: [{ text, delayMs }] } });
    expect(after('bad')).toMatchObject(denied);
    expect(askedIn(after('bad'))).toEqual([]);
    expect(after('good')).toMatchObject({ status: 'waiting', outcome: 'review' });
    expect(askedIn(after('good'))).toEqual(['ask']);
  },
);

test('of two reviews side by side, a denial withdraws the other and an approval does not', () => {
  const flow = sketch(
    { go, one: ask, two: ask, notify: {} },
    { 'go>one': null, 'go>two': null, 'two>notify': { exit: 'denied' } },
  );
  expect(rehearse(flow, { reviews: { one: 'approved' } }).status).toBe('waiting');
  const run = rehearse(flow, { reviews: { one: 'denied' } });
  expect(run).toMatchObject({ ...denied, skipped: ['notify'] });
  expect(eventsOf(run.events, 'call-withdrawn')).toMatchObject([{ call: expect.stringContaining('two') }]);
});

test('a branch does not go on from a Delegate whose review was never asked', () => {
  const flow = sketch(
    { go, inner: { type: 'flow', flow: 'inner' }, approve, deny },
    { 'go>inner': null, 'inner>approve': null, 'go>deny': null },
  );
  expect(rehearse(flow, {}, { inner: sketch({ go, ask }, { 'go>ask': null }) })).toMatchObject({
    ...denied,
    skipped: ['approve'],
  });
});

test('outside a request a review is asked whatever other branches do', () => {
  const flow = sketch({ first: {}, ask, deny }, { 'first>ask': null, 'first>deny': null });
  expect(askedIn(rehearse(flow))).toEqual(['ask']);
});
