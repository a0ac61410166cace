import { SAMPLE_FILE } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { rehearse } from '../testing/rehearse.ts';
import { replayRun } from './replay.ts';

const version = ({ limit = 500, instructions = 'Rate it', large = { type: 'end' } } = {}) =>
  sketch(
    { rate: { name: 'Rate', instructions }, large: { name: 'Large', ...large }, small: { type: 'end' } },
    { 'rate>large': `input.amount > ${limit}`, 'rate>small': `input.amount <= ${limit}` },
  );
const replayed = (amount, changes) =>
  replayRun(compileFlow(version(changes)), rehearse(version(), { input: { amount } }).events);

/** A run of `made`, replayed on `next` while `live` is published. */
const compare = (made, live, next, script = {}) =>
  replayRun(compileFlow(next), rehearse(made, script).events, {
    compiled: compileFlow(live),
    madeTheRun: made === live,
  });
const change = (live, next, script) => compare(live, live, next, script);

test('only the runs that a new limit sends another way are changed, at that decision', () => {
  expect(replayed(100, { limit: 300 }).verdict).toBe('same');
  expect(replayed(400, { limit: 300 })).toMatchObject({ verdict: 'changed', at: 'rate>large', unknownAfter: false });
});

test('a run that goes another way is changed, though it then needs a reply that was never recorded', () => {
  expect(replayed(400, { limit: 300, large: {} })).toMatchObject({
    ...{ verdict: 'changed', at: 'rate>large', direction: 'false to true', unknownAfter: true },
    reason: expect.stringMatching(/^“Rate → Large” was false and is now true/),
  });
});

test('a run whose reply was to other instructions is unknown', () => {
  expect(replayed(100, { instructions: 'Rate it harshly' })).toMatchObject({ verdict: 'unknown', at: 'rate' });
});

test('a run whose model was shown another file is unknown', () => {
  const showing = (name) => sketch({ read: { files: `{{input.${name}}}` } });
  const input = { a: SAMPLE_FILE, b: { ...SAMPLE_FILE, name: 'b.pdf' } };
  expect(change(showing('a'), showing('a'), { input }).verdict).toBe('same');
  expect(change(showing('a'), showing('b'), { input })).toMatchObject({ verdict: 'unknown', at: 'read' });
});

test.each([
  ['a route', { type: 'route', by: 'model' }, null, { look: [{ choice: 'look>last' }] }],
  ['a question', { type: 'join' }, { when: { question: 'Urgent?' } }, { 'look>last': [true] }],
  ['an agent', {}, null, {}],
])('%s that is shown another value has no recorded reply', (_, look, wire, replies) => {
  const flow = (topic) =>
    sketch(
      { set: { type: 'set', values: { topic } }, look, last: { type: 'end' } },
      { 'set>look': null, 'look>last': wire },
    );
  expect(change(flow('billing'), flow('billing'), { replies }).verdict).toBe('same');
  expect(change(flow('billing'), flow('legal'), { replies })).toMatchObject({ verdict: 'unknown', at: 'look' });
});

test('a reworded question is said to be the cause, and not the step before it', () => {
  const flow = (question) =>
    sketch({ pay: { type: 'join' }, last: { type: 'end' } }, { 'pay>last': { when: { question } } });
  expect(change(flow('Urgent?'), flow('Dull?'), { replies: { 'pay>last': [true] } })).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringMatching(/^A question at “pay”/),
  });
});

test.each([
  ['words', (greeting) => ({ type: 'prompt', greeting }), '“a” would say "new" in place of "old".'],
  [
    'arguments',
    (to) => ({ type: 'action', tool: 'send', args: { to } }),
    '“a” would send to as "new" in place of "old".',
  ],
  ['reviewers', (who) => ({ type: 'review', path: [{ reviewers: [who] }] }), expect.stringContaining('other people')],
  ['result', (n) => ({ type: 'set', values: { n } }), '“a” would write n as "new" in place of "old".'],
])('other %s are a change', (kind, step, reason) => {
  const script = { replies: { a: [{ result: 1 }] } };
  expect(change(sketch({ a: step('old') }), sketch({ a: step('new') }), script)).toMatchObject({
    verdict: 'changed',
    change: kind,
    reason,
  });
});

describe('a run of an older version', () => {
  const script = { input: { amount: 400 } };
  const triggered = (flow, ...kinds) => ({
    ...flow,
    steps: [...kinds.map((kind) => ({ id: kind, type: 'trigger', kind })), ...flow.steps],
    connections: [...kinds.map((kind) => ({ id: `from_${kind}`, from: kind, to: 'rate' })), ...flow.connections],
  });

  test('is compared with how it goes on the live one', () => {
    const live = version({ limit: 300 });
    expect(compare(version(), live, version({ limit: 200 }), script).verdict).toBe('same');
    expect(compare(version(), live, version(), script)).toMatchObject({
      verdict: 'changed',
      direction: 'true to false',
    });
  });

  test('that the live one has no reply for is unknown only if it could reach the change', () => {
    const harsh = (limit) => version({ instructions: 'Rate it harshly', limit });
    const [made, live] = [triggered(version(), 'manual'), triggered(harsh(), 'manual')];
    expect(compare(made, live, triggered(harsh(), 'webhook', 'schedule', 'manual'), script).verdict).toBe('same');
    expect(compare(made, live, triggered(harsh(300), 'manual'), script).verdict).toBe('unknown');
  });

  test('is the same behind a first trigger, and does not start once its own is gone', () => {
    const flow = sketch({ rate: { type: 'set', values: { n: 1 } }, last: { type: 'end' } }, { 'rate>last': null });
    expect(change(flow, triggered(flow, 'webhook', 'manual')).verdict).toBe('same');
    expect(change(triggered(flow, 'webhook'), triggered(flow, 'manual')).reason).toContain('no webhook trigger');
  });
});

test('a step inside a called flow is named with its caller', () => {
  const outer = sketch({ call: { type: 'flow', flow: 'inner', name: 'Check' } });
  const { events } = rehearse(
    outer,
    { input: { amount: 400 }, replies: { 'call/rate': ['Fine'] } },
    { inner: version() },
  );
  const next = compileFlow(outer, () => version({ limit: 300 }));
  expect(replayRun(next, events).atName).toBe('Check / Rate → Large');
});

test('a request that a person approved counts as one that the policy sent to review', () => {
  const flow = sketch({ go: { type: 'trigger', kind: 'request' }, ask: { type: 'review' } }, { 'go>ask': null });
  const { events } = rehearse(flow, { reviews: { ask: 'approved' } });
  expect(replayRun(compileFlow(flow), events).before).toEqual({ status: 'completed', outcome: 'review' });
});
