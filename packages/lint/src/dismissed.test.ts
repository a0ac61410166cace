import { applyEdits } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { dismiss, splitDismissed, undismiss } from './dismissed.ts';
import { lintFlow } from './lint-flow.ts';
import { sketch } from './testing/sketch.ts';

const flow = sketch({ a: { agent: '' }, b: { agent: '' } }, { 'a>b': '1 <' });
const [error, first, second] = lintFlow(flow);

test('a dismissed problem is set aside with its reason, until it is brought back', () => {
  const quiet = applyEdits(flow, dismiss(flow, first, 'Chosen at import'));
  expect(splitDismissed(quiet, lintFlow(quiet))).toEqual({
    active: [error, second],
    dismissed: [{ ...first, reason: 'Chosen at import' }],
  });
  expect(applyEdits(quiet, undismiss(quiet, first))).toEqual(flow);
});

test('an error stands, even if the file says that it is dismissed', () => {
  expect(dismiss(flow, error, 'Later')).toEqual([]);
  const edited = { ...flow, dismissed: [{ rule: 'syntax', at: 'a>b', reason: 'Later' }] };
  expect(splitDismissed(edited, lintFlow(edited)).active).toContainEqual(error);
});
