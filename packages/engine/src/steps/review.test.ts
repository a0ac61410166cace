import type { Flow, ScriptedReview } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import type { RunEvent } from '../events.ts';
import { Run } from '../machine/run.ts';
import { replayRun } from '../replay/replay.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { scriptFromRun } from '../scripts/from-run.ts';
import { rehearse } from '../testing/rehearse.ts';

const FIELDS = {
  total: { type: 'number', required: true, default: '{{input.total}}' },
  'payee.name': { type: 'text', default: '{{input.payee}}' },
};

function checking(review: object = {}, trigger: object = {}): Flow {
  const check = {
    type: 'review',
    title: 'Pay\n{{input.payee}}',
    details: { Total: '{{input.total}}' },
    fields: FIELDS,
    ...review,
  };
  const pay = { type: 'set', values: { paid: '{{check.values.total}}', seen: '{{previous}}' } };
  return {
    ...sketch({ go: { type: 'trigger', ...trigger }, check, pay } as never),
    connections: [
      { id: 'a', from: 'go', to: 'check' },
      { id: 'b', from: 'check', to: 'pay', exit: 'approved' },
    ],
  };
}

const input = { total: 90, payee: 7 };
const answered = (answer: ScriptedReview, flow = checking()) => rehearse(flow, { input, reviews: { check: answer } });
const askedIn = (events: RunEvent[]) => eventsOf(events, 'call-made').map(({ call }) => call);

test('a plain approval takes the defaults, and previous is the decision', () => {
  const { stm, events } = answered('approved');
  const values = { total: 90, payee: { name: '7' } };
  expect(askedIn(events)).toMatchObject([{ title: 'Pay 7', details: { Total: 90 }, defaults: values }]);
  expect(stm).toEqual({
    check: { decision: 'approved', by: 'A reviewer', comment: '', values },
    paid: 90,
    seen: 'approved',
  });
});

test('a correction takes the place of its default, null empties a field, and a script of the run gives the same', () => {
  const { stm, events } = answered({
    decision: 'approved',
    values: { total: 0, payee: { name: null } },
    comment: 'Free',
    by: 'lead',
  });
  expect([stm.check, stm.paid]).toEqual([
    { decision: 'approved', by: 'lead', comment: 'Free', values: { total: 0, payee: {} } },
    0,
  ]);
  expect(rehearse(checking(), scriptFromRun(events)).stm).toEqual(stm);
});

test('a timeout is a denial by nobody, which needs no required value', () => {
  const { stm } = rehearse(checking(), { reviews: { check: 'approved' } });
  expect(stm).toEqual({});
  const timedOut = rehearse(checking({ path: [{ timeoutMinutes: 1 }] }), { reviews: { check: 'timeout' } });
  expect(timedOut.stm).toEqual({ check: { decision: 'denied', by: '', comment: '', values: {} } });
});

test.each([
  [{ total: '80' }, '"total" must be a number, but is text'],
  [{ total: null }, '"total" is required'],
  [{ totl: 80 }, '"totl" is not one of its fields'],
])("a script's answer of %j fails the step, which leaves by neither exit", (values, fault) => {
  const { ran, events } = answered({ decision: 'approved', values });
  expect(ran).toEqual(['go', 'check']);
  expect(eventsOf(events, 'step-finished').at(-1)?.result).toEqual({
    error: `The answer to "check" doesn't fit: ${fault}.`,
  });
});

test('a number is approved only within its bounds, and can be denied whatever it is', () => {
  const flow = checking({ fields: { total: { ...FIELDS.total, min: 1, max: 80 } } });
  const resultOf = (decision: 'approved' | 'denied', values = {}) =>
    eventsOf(answered({ decision, values }, flow).events, 'step-finished')[1]?.result;
  expect([1, 80].map((total) => resultOf('approved', { total }))).toEqual(['approved', 'approved']);
  expect(resultOf('approved', { total: -50 })).toEqual({ error: expect.stringContaining('must be at least 1') });
  expect(resultOf('approved')).toEqual({ error: expect.stringContaining('"total" must be at most 80') });
  expect(resultOf('denied')).toBe('denied');
});

test('a person is asked whatever is wrong with the templates', () => {
  const fields = {
    a: { type: 'number', default: 'No. {{input.total}}' },
    b: { type: 'text', default: 'To {{input.none}}' },
  };
  const { status, events } = rehearse(checking({ title: '{{= input.total / 0 }}', fields }), { input });
  const [call] = askedIn(events);
  expect([status, call && 'title' in call, call]).toEqual([
    'waiting',
    false,
    expect.objectContaining({ defaults: {} }),
  ]);
  expect(eventsOf(events, 'noted').map(({ text }) => text)).toEqual([
    expect.stringContaining('The review is shown without its title.'),
    'The field a starts empty. Its default must be a number, but is text.',
    'The field b starts empty. No value for {{input.none}}.',
  ]);
});

test("a policy's reviewers get no fields, and what they give counts for nothing", () => {
  const { stm, events } = answered({ decision: 'approved', values: { total: 1 } }, checking({}, { kind: 'request' }));
  expect([stm.paid, askedIn(events)[0]]).toEqual([90, expect.not.objectContaining({ fields: expect.anything() })]);
});

test("it leaves another step's key alone, unless its output names that", () => {
  const drafted = (review: object): Flow => {
    const flow = checking(review);
    return { ...flow, steps: [{ id: 'go', type: 'set', values: { check: 'The draft' } }, ...flow.steps.slice(1)] };
  };
  expect(answered('denied', drafted({})).stm.check).toBe('The draft');
  expect(answered('denied', drafted({ output: 'check' })).stm.check).toMatchObject({ decision: 'denied' });
});

test('a log in which a review wrote nothing goes on', () => {
  const flow = checking({ fields: undefined, path: [] });
  const twice = { ...flow, steps: flow.steps.with(2, { id: 'pay', type: 'review' }) };
  const log = answered('approved', twice).events.filter(({ type }) => type !== 'wrote');
  const run = Run.resume(compileFlow(twice), log);
  const following = run.feed({
    type: 'call-answered',
    call: run.pendingCalls()[0]?.id ?? '',
    answer: { decision: 'denied' },
  });
  expect([run.status, eventsOf(following, 'wrote').map(({ key }) => key)]).toEqual(['completed', ['pay']]);
});

test('a replay keeps an approval under another title, but not of other values', () => {
  const { events } = answered('approved');
  expect(replayRun(compileFlow(checking({ title: 'Look' })), events).verdict).toBe('same');
  const fields = { ...FIELDS, total: { ...FIELDS.total, default: 5 } };
  expect(replayRun(compileFlow(checking({ fields })), events).reason).toContain('would offer its reviewer {"total":5');
});
