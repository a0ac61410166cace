import type { ReplayGroup } from '@signalbox/contracts/replay';
import { expect, test } from 'vitest';
import { namesOf } from '../feed/names.ts';
import { findingOf, reasonText } from './replay-words.ts';

const finding = (count: number, group: Partial<ReplayGroup>) =>
  findingOf(
    {
      verdict: 'changed',
      flowId: '',
      at: null,
      reason: '',
      before: null,
      after: null,
      runIds: Array(count).fill(''),
      ...group,
    },
    1000,
    'request',
  );

test.each([
  [
    finding(14, { before: 'approve', after: 'review' }),
    '14 of 1,000 requests that were approved would now go to review.',
  ],
  [finding(1, { before: 'deny', after: 'approve' }), '1 of 1,000 requests that was denied would now be approved.'],
  [finding(2, { before: 'deny', after: 'deny' }), '2 of 1,000 requests would take another path to the same outcome.'],
  [finding(3, {}), '3 of 1,000 requests would take another path.'],
  [finding(3, { verdict: 'unknown', before: 'approve' }), '3 of 1,000 requests are unknown from here on.'],
])('%s', (actual, expected) => expect(actual).toBe(expected));

test('a reason names the step, and leaves alone a value that is spelt like an id', () => {
  const names = namesOf({ formatVersion: 1, name: '', steps: [{ id: 'vip', type: 'join', name: 'Is VIP' }] });
  expect(reasonText('"vip" was false and is now true: tier is "vip".', names)).toBe(
    '“Is VIP” was false and is now true: tier is "vip".',
  );
});
