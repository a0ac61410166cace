import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const go = { type: 'trigger', kind: 'request' };
const [approve, deny, review] = ['approve', 'deny', 'review'].map((outcome) => ({ type: 'end', outcome }));
const waits = { status: 'waiting', outcome: 'review', reviewers: [] };
const amounting = (amount) => ({ input: { args: { amount } } });

test('deny beats review, which beats approve', () => {
  const all = (steps) =>
    sketch({ go, ...steps }, Object.fromEntries(Object.keys(steps).map((id) => [`go>${id}`, 'true'])));
  expect(rehearse(all({ approve, deny, review }))).toMatchObject({ status: 'completed', outcome: 'deny' });
  expect(rehearse(all({ review, approve }))).toMatchObject(waits);
  expect(rehearse(all({ approve })).outcome).toBe('approve');
});

describe('a request goes to the admins, though another branch approves it,', () => {
  const beside = (steps, wires, rest) => sketch({ go, approve, ...steps }, { 'go>approve': null, ...wires }, rest);

  test('at an undecided connection, condition or route', () => {
    const when = { expression: 'input.args.amount > 500' };
    const flows = [
      beside({ deny }, { 'go>deny': { when } }),
      beside({ big: { type: 'condition', when } }, { 'go>big': null }),
      beside(
        { pick: { type: 'route' }, deny },
        { 'go>pick': null, 'pick>deny': { when }, 'pick>approve': { exit: 'otherwise' } },
      ),
    ];
    for (const flow of flows) {
      expect(rehearse(flow, amounting(5)).outcome).toBe('approve');
      expect(rehearse(flow, amounting('5000'))).toMatchObject(waits);
    }
  });

  test('at a failure that no connection is drawn for', () => {
    const script = { replies: { check: [{ error: 'Down' }] } };
    expect(rehearse(beside({ check: {} }, { 'go>check': null }), script)).toMatchObject(waits);
    expect(
      rehearse(beside({ check: {} }, { 'go>check': null, 'check>approve': { when: { result: 'failure' } } }), script)
        .outcome,
    ).toBe('approve');
  });

  test('at the loop cap', () => {
    expect(rehearse(beside({ spin: {} }, { 'go>spin': null, 'spin>spin': null }))).toMatchObject(waits);
  });
});

test("a request with no outcome waits, and the admins' decision is final", () => {
  const flow = sketch({ go, approve }, { 'go>approve': 'false' });
  expect(rehearse(flow)).toMatchObject(waits);
  expect(rehearse(flow, { reviews: { go: 'denied' } })).toMatchObject({ status: 'completed', outcome: 'deny' });
});

test("a called policy's outcome stops the calling branch", () => {
  const flow = sketch({ go, call: { type: 'flow', flow: 'limits' }, approve });
  const limits = sketch({ go, deny }, { 'go>deny': 'input.args.amount > 500' });
  expect(rehearse(flow, amounting(900), { limits })).toMatchObject({ outcome: 'deny', skipped: ['approve'] });
  expect(rehearse(flow, amounting(9), { limits }).outcome).toBe('approve');
});

describe('an escalation path', () => {
  const path = [
    {
      if: { expression: 'input.args.amount > 500' },
      then: [{ reviewers: ['finance'] }],
      else: [{ reviewers: ['team'] }],
    },
    { reviewers: ['head'] },
  ];
  const flow = sketch({ go, ask: { type: 'review', path } }, { 'go>ask': null });

  test.each([
    [900, [], { status: 'waiting', reviewers: ['finance'] }],
    [9, [], { status: 'waiting', reviewers: ['team'] }],
    ['9', [], waits],
    [9, ['timeout'], { status: 'waiting', reviewers: ['head'] }],
    [9, ['timeout', 'approved'], { status: 'completed', outcome: 'approve' }],
    [9, ['timeout', 'timeout'], { status: 'completed', outcome: 'deny' }],
  ])('for %j after %j comes to %j', (amount, ask, expected) => {
    expect(rehearse(flow, { ...amounting(amount), reviews: { ask } })).toMatchObject(expected);
  });
});

test('of two denials, the message of the earlier step stands', () => {
  const steps = { go, first: { ...deny, message: 'First' }, second: { ...deny, message: 'Second' } };
  expect(rehearse(sketch(steps, { 'go>second': null, 'go>first': null })).message).toBe('First');
});

test('a request is not shown as approved while a Review on another branch waits', () => {
  const flow = sketch({ go, approve, ask: { type: 'review' } }, { 'go>approve': null, 'go>ask': null });
  expect(rehearse(flow)).toMatchObject(waits);
});

test.each([
  ['an undecided condition', 'conditions', { when: { expression: 'input.args.amount > 500' } }],
  ['a model that fails', 'model', null],
])('a route stops at %s, and does not take Otherwise', (_, by, wire) => {
  const flow = sketch(
    { go, pick: { type: 'route', by }, approve, deny },
    { 'go>pick': null, 'pick>approve': wire, 'pick>deny': { exit: 'otherwise' } },
  );
  const script = { ...amounting('5000'), replies: { pick: [{ error: 'Down' }] } };
  expect(rehearse(flow, script)).toMatchObject({ ...waits, ran: ['go', 'pick'] });
});

test('a failure goes to a person once its retries are used up', () => {
  const retry = { when: { result: 'failure' }, maxRepeats: 1 };
  const flow = sketch({ go, check: {}, approve }, { 'go>check': null, 'check>check': retry, 'check>approve': 'true' });
  const { events } = rehearse(flow, { replies: { check: [{ error: 'Down' }] } });
  expect(events).toContainEqual(expect.objectContaining({ outcome: 'review', reason: '"check" failed: Down' }));
});
