import type { ReplayGroup } from '@signalbox/contracts/replay';
import { expect, test } from 'vitest';
import { findingOf } from './replay-words.ts';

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
    '14 of 1,000 requests were approved, and would now go to review.',
  ],
  [finding(1, { before: 'deny', after: 'approve' }), '1 of 1,000 requests was denied, and would now be approved.'],
  [finding(2, { before: 'deny', after: 'deny' }), '2 of 1,000 requests would take another path to the same outcome.'],
  [finding(1, { change: 'words' }), '1 of 1,000 requests would say something else.'],
  [
    finding(3, { unknownAfter: true, before: 'deny' }),
    '3 of 1,000 requests would take another path, and are unknown after that.',
  ],
  [finding(3, {}), '3 of 1,000 requests would take another path.'],
  [finding(3, { verdict: 'unknown', before: 'approve' }), '3 of 1,000 requests are unknown from here on.'],
])('%s', (actual, expected) => expect(actual).toBe(expected));
