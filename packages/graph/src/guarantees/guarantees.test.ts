import { expect, test } from 'vitest';
import { diffFlows } from '../diff/diff-flows.ts';
import type { Flow } from '../document/flow.ts';
import type { Guarantee } from '../document/guarantees.ts';
import { applyEdits, copyOf, freshId, paste, renameKey, renameStep, restoredOver } from '../edits/index.ts';
import { checkFlow } from '../files/read.ts';
import { sketch } from '../testing/sketch.ts';
import { describeGuarantee } from './words.ts';

const refunds = (...guarantees: Omit<Guarantee, 'id'>[]): Flow =>
  sketch(
    { sums: {}, ask: { type: 'review', name: 'Ask' }, pay: { name: 'Pay' } },
    {},
    {
      connections: [
        { id: 'sums_to_ask', from: 'sums', to: 'ask' },
        { id: 'ask_to_pay', from: 'ask', to: 'pay', exit: 'approved' },
      ],
      guarantees: guarantees.map((guarantee, at) => ({ id: `g${at}`, ...guarantee })),
    },
  );
const small = { expression: 'stm.sums.total <= 500' };

test.each<[Omit<Guarantee, 'id'>, string]>([
  [
    { given: { expression: 'input.amount > 500' }, step: 'pay', after: ['ask'] },
    '“Pay” runs only after “Ask” approves, when amount is over 500',
  ],
  [
    { step: 'pay', after: ['ask_to_pay'], requires: small },
    '“Pay” runs only after “Approved” from “Ask” to “Pay”, or if sums.total is at most 500',
  ],
  [{ always: ['ask', 'pay'] }, 'Every run reaches “Ask” or “Pay”'],
  [{ never: ['ask', 'pay'] }, 'No run reaches both “Ask” and “Pay”'],
  [{ never: ['gone'] }, '“gone” (missing) never runs'],
  [{ once: 'pay' }, '“Pay” runs at most once'],
  [{ outcome: ['deny', 'review'] }, 'The outcome is always deny or review'],
])('%j is worded', (claim, sentence) => {
  expect(describeGuarantee({ id: 'g', ...claim }, checkFlow(refunds(claim)))).toBe(sentence);
});

test.each<[object, RegExp]>([
  [{}, /exactly one of/],
  [{ once: 'pay', never: ['pay'] }, /exactly one of/],
  [{ step: 'pay' }, /step goes with after/],
  [{ once: 'pay', after: ['ask'] }, /step goes with after/],
  [{ always: [] }, /at least one/],
  [{ once: 'pay', given: { question: 'Is it large?' } }, /A value check has/],
])('%j is refused', (claim, message) => {
  expect(() => checkFlow(refunds(claim))).toThrow(message);
});

test('a guarantee follows a new id of a step, of its connection, and of a key', () => {
  const flow = refunds({ step: 'pay', after: ['ask_to_pay'], requires: small }, { never: ['sums', 'pay'] });
  const renamed = applyEdits(flow, renameStep(flow, 'pay', 'refund'));
  expect(applyEdits(renamed, renameKey(renamed, 'sums', 'totals')).guarantees).toEqual([
    { id: 'g0', step: 'refund', after: ['ask_to_refund'], requires: { expression: 'stm.totals.total <= 500' } },
    { id: 'g1', never: ['sums', 'refund'] },
  ]);
});

test('one about a step of a called flow follows the step that calls it', () => {
  const flow = sketch({ sub: { type: 'flow', name: 'Pay out' } }, {}, { guarantees: [{ id: 'g', once: 'sub/pay' }] });
  const renamed = applyEdits(flow, renameStep(flow, 'sub', 'out'));
  expect(renamed.guarantees).toEqual([{ id: 'g', once: 'out/pay' }]);
  expect(describeGuarantee({ id: 'g', once: 'out/pay' }, renamed)).toBe('“Pay out / pay” runs at most once');
});

test('deleting a step leaves its guarantees as they were, and no new step takes its id', () => {
  const flow = refunds({ always: ['ask', 'pay'] });
  const without = applyEdits(flow, [{ type: 'remove', ids: ['pay'] }]);
  expect(without.guarantees).toBe(flow.guarantees);
  expect(freshId(without, 'Pay')).toBe('pay_2');
});

test('a copy brings the guarantees that speak only of it, and a cut step comes back to its own', () => {
  const flow = refunds({ once: 'pay' }, { step: 'pay', after: ['ask'] }, { outcome: ['deny'] });
  const copy = copyOf(flow, ['pay']);
  expect(applyEdits(flow, paste(flow, copy).edits).guarantees?.slice(3)).toEqual([{ id: 'g0_2', once: 'pay_2' }]);
  const cut = applyEdits(flow, [{ type: 'remove', ids: ['pay'] }]);
  const back = applyEdits(cut, paste(cut, copy).edits);
  expect([back.steps.at(-1)?.id, back.guarantees]).toEqual(['pay', flow.guarantees]);
});

test('a connection that leaves by another exit rewords the guarantees that name it', () => {
  const flow = refunds({ step: 'pay', after: ['ask_to_pay'] });
  const turned = applyEdits(flow, [{ type: 'change', id: 'ask_to_pay', place: ['exit'], value: 'denied' }]);
  expect(diffFlows(flow, turned).at(-1)?.text).toMatch(/^Reworded .* after “Denied” .* It was: .* after “Approved”/);
});

test('restoring an earlier version keeps the newer guarantees', () => {
  const draft = refunds({ once: 'ask' }, { once: 'pay' });
  expect(restoredOver(draft, refunds({ once: 'sums' })).guarantees?.map(({ once }) => once)).toEqual(['sums', 'pay']);
});

test('the diff gives a guarantee in full, as it was and as it is', () => {
  const before = refunds({ once: 'pay' }, { once: 'ask' }, { name: 'Sums', once: 'sums' });
  const after = refunds({ once: 'pay', given: { expression: 'input.amount > 5' } }, { name: 'One', once: 'ask' });
  expect(diffFlows(before, after).map(({ text }) => text)).toEqual([
    'Removed the guarantee "Sums": “sums” runs at most once.',
    'Reworded the guarantee: “Pay” runs at most once, when amount is over 5. It was: “Pay” runs at most once.',
    'Renamed the guarantee "One": “Ask” runs at most once.',
  ]);
});
