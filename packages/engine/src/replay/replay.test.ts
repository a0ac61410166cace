import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { rehearse } from '../testing/rehearse.ts';
import { replayRun } from './replay.ts';

const version = ({ limit = 500, instructions = 'Rate it', large = { type: 'end' } } = {}) =>
  sketch(
    { rate: { instructions }, large, small: { type: 'end' } },
    { 'rate>large': `input.amount > ${limit}`, 'rate>small': `input.amount <= ${limit}` },
  );
const replayed = (amount, changes) =>
  replayRun(compileFlow(version(changes)), rehearse(version(), { input: { amount } }).events);

test('only the runs that a new limit sends another way are changed, at that decision', () => {
  expect(replayed(100, { limit: 300 }).verdict).toBe('same');
  expect(replayed(400, { limit: 300 })).toMatchObject({ verdict: 'changed', at: 'rate>large' });
});

test('a run that needs a reply that was never recorded is unknown', () => {
  expect(replayed(400, { limit: 300, large: {} }).verdict).toBe('unknown');
});

test('so is one whose reply was to other instructions', () => {
  expect(replayed(100, { instructions: 'Rate it harshly' })).toMatchObject({ verdict: 'unknown', at: 'rate' });
});

test('a request that a person approved counts as one that the policy sent to review', () => {
  const flow = sketch({ go: { type: 'trigger', kind: 'request' }, ask: { type: 'review' } }, { 'go>ask': null });
  const { events } = rehearse(flow, { reviews: { ask: 'approved' } });
  expect(replayRun(compileFlow(flow), events).before).toEqual({ status: 'completed', outcome: 'review' });
});
