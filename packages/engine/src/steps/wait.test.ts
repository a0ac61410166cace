import { describeDuration } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow, eventsOf, Run, replayRun, reportOf, runTest, startOf, testFromRun } from '../index.ts';
import { rehearse } from '../testing/rehearse.ts';

const now = '2027-01-01T09:00:00Z';
const START = Date.parse(now);
const wait = (fields) => ({ type: 'wait', ...fields });
/** A wait of one second shows what time it is where it stands. */
const probe = wait({ seconds: 1 });
const timersIn = (events) => eventsOf(events, 'call-made').flatMap(({ call }) => (call.kind === 'timer' ? call : []));
const timeAt = (events, step) => timersIn(events).find((call) => call.step === step).until - 1000;

function begin(flow, options) {
  const compiled = compileFlow(flow);
  const run = new Run(compiled);
  const events = [];
  const feed = (event) => events.push(event, ...run.feed(event));
  feed(startOf(compiled, { at: START, ...options }));
  return { compiled, run, events, feed };
}

test.each([
  [{ seconds: 7200 }, '2027-01-01T11:00:00Z'],
  [{ seconds: '{{input.seconds}}' }, '2027-01-01T09:00:01.5Z'],
  [{ seconds: '60' }, '2027-01-01T09:01:00Z'],
  [{ seconds: 0 }, now],
  [{ until: '{{input.due}}' }, '2027-01-03T09:00:00Z'],
  [{ until: '2027-06-01' }, '2027-06-01T00:00:00Z'],
  [{ until: '2020-01-01T00:00:00Z' }, now],
])('a wait of %j moves the clock to %s, and passes previous on', (fields, time) => {
  const flow = sketch({ a: {}, rest: wait(fields), probe, keep: { type: 'set', values: { was: '{{previous}}' } } });
  const { events, stm, status } = rehearse(flow, { now, input: { seconds: 1.5, due: '2027-01-03T10:00:00+01:00' } });
  expect([timeAt(events, 'probe'), stm.was, status]).toEqual([Date.parse(time), 'a', 'completed']);
});

test.each([
  [{ until: 'soon' }, 'is not a time'],
  [{ until: '2027-02-30' }, 'is not a time'],
  [{ until: '2027-03-01T09:00' }, 'with its zone'],
  [{ until: '2029-01-01' }, 'The longest wait is a year'],
  [{ seconds: 4e7 }, 'The longest wait is a year'],
  [{ seconds: -1 }, 'is not a number of seconds'],
  [{ seconds: '2h' }, 'is not a number of seconds'],
  [{ seconds: '{{input.absent}}' }, 'No value for {{input.absent}}'],
  [{ seconds: 1, until: now }, 'both'],
  [{}, 'neither'],
])('a wait of %j fails', (fields, words) => {
  const { steps } = rehearse(sketch({ rest: wait(fields) }), { now });
  expect(steps).toMatchObject([{ status: 'failed', result: { error: expect.stringContaining(words) } }]);
});

test('each branch has its own clock, and a meeting takes the latest, also from a branch that goes elsewhere', () => {
  const flow = sketch(
    { go: { type: 'trigger' }, short: wait({ seconds: 10 }), long: wait({ seconds: 99 }), own: probe, met: probe },
    { 'go>short': null, 'go>long': null, 'short>own': null, 'short>met': null, 'long>met': { maxRepeats: 0 } },
  );
  const { events } = rehearse(flow, { now });
  expect([timeAt(events, 'own'), timeAt(events, 'met')]).toEqual([START + 10_000, START + 99_000]);
});

test("a script starts in 2026, its delays take no time, and a called flow's waits do", () => {
  const flow = sketch({ a: {}, sub: { type: 'flow', flow: 'rest' }, probe });
  const script = { replies: { a: [{ text: 'Hi', delayMs: 5000 }] } };
  const { events } = rehearse(flow, script, { rest: sketch({ rest: wait({ seconds: 60 }) }) });
  expect(timeAt(events, 'probe')).toBe(Date.parse('2026-01-01T00:01:00Z'));
});

test('a resumed run and a replay read the logged times of answers and messages', () => {
  const flow = sketch(
    { ask: { type: 'prompt', greeting: 'Hi' }, first: probe, a: {}, probe },
    { 'ask>first': 'true', 'first>a': null, 'a>probe': null },
  );
  const { compiled, run, events, feed } = begin(flow, { chat: true });
  feed({ type: 'message-sent', text: 'Hello', at: START + 5000 });
  expect([run.status, events.at(-1).for, timeAt(events, 'first')]).toEqual(['waiting', 'timer', START + 5000]);
  feed({ type: 'call-answered', call: 'first@1.timer.1', answer: { skipped: true }, at: START + 5500 });

  // Another server's clock is behind.
  const answer = { type: 'call-answered', call: 'a@1.agent.1', answer: { text: 'Done' }, at: START };
  expect(timeAt(Run.resume(compiled, events).feed(answer), 'probe')).toBe(START + 5500);
  feed(answer);
  const replay = replayRun(compiled, events);
  expect([replay.verdict, replay.after.status, timeAt(replay.events, 'probe')]).toEqual([
    'same',
    'waiting',
    START + 5500,
  ]);
  expect(runTest(compiled, testFromRun('Kept', events)).failures).toEqual([]);
});

test('other branches, messages and a cancellation go on during a wait', () => {
  const flow = sketch(
    {
      go: { type: 'trigger' },
      rest: wait({ seconds: 3600 }),
      ask: { type: 'prompt', greeting: 'Hi' },
      after: { type: 'set' },
    },
    { 'go>rest': null, 'go>ask': null, 'ask>after': 'true' },
  );
  const { events, feed } = begin(flow, { chat: true });
  feed({ type: 'message-sent', text: 'Hello' });
  expect(reportOf(events).steps.at(-1)).toMatchObject({ id: 'after', status: 'ok' });
  feed({ type: 'cancel-requested' });
  expect(reportOf(events).status).toBe('cancelled');
});

test('replay tells of a wait that is added or changed, and needs no recorded answer for it', () => {
  const resting = (seconds) => sketch({ rest: wait({ seconds }), a: {} });
  const { events } = rehearse(resting(3600), { now });
  expect(replayRun(compileFlow(resting(5400)), events)).toMatchObject({
    verdict: 'changed',
    reason: '“rest” would wait 1 hour 30 minutes in place of 1 hour.',
    unknownAfter: false,
  });
});

test.each([
  [0.25, '0.25 seconds'],
  [60, '1 minute'],
  [3601, '1 hour'],
  [93_784, '1 day 2 hours'],
])('%d seconds are %s', (seconds, words) => {
  expect(describeDuration(seconds)).toBe(words);
});

test('now() moves with waits and retries, in items too, and each item starts when it does', () => {
  const flow = sketch({
    all: { type: 'each', over: '[30, 10, 5]', concurrency: 2, collect: '{{= [stm.began, now()] }}' },
    note: { type: 'set', parent: 'all', values: { began: '{{= now() }}' } },
    rest: wait({ parent: 'all', seconds: '{{item}}' }),
    send: { type: 'action', tool: 'post', retry: { delaySeconds: 2 } },
    keep: { type: 'set', values: { at: '{{= now() }}' } },
  });
  const { stm } = rehearse(flow, { now, replies: { send: [{ error: 'Down' }, { result: 1 }] } });
  const second = (time) => (Date.parse(time) - START) / 1000;
  expect([stm.all.map((times) => times.map(second).join('-')), second(stm.at)]).toEqual([
    ['0-30', '0-10', '10-15'],
    32,
  ]);
});

test("a formula's error fails the wait", () => {
  expect(rehearse(sketch({ rest: wait({ seconds: '{{= 1 / 0 }}' }) })).failed).toEqual(['rest']);
});
