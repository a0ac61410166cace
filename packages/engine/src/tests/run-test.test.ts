import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { rehearse } from '../testing/rehearse.ts';
import { coverageOf } from './coverage.ts';
import { testFromRun } from './from-run.ts';
import { runTest } from './run-test.ts';

const version = (limit) =>
  sketch(
    { look: {}, large: {}, small: {} },
    { 'look>large': `input.amount > ${limit}`, 'look>small': `input.amount <= ${limit}` },
  );
const { events } = rehearse(version(500), {
  input: { amount: 400 },
  replies: { look: [{ tool: 'orders', result: 1 }, 'Found'] },
});
const kept = testFromRun('Small', events);

test('a run that is kept as a test plays again, event for event', () => {
  expect(runTest(compileFlow(version(500)), kept)).toMatchObject({ passed: true, events });
});

test('a failure names the decision at which the run left its path', () => {
  const { passed, failures, leftPathAt } = runTest(compileFlow(version(300)), kept);
  expect({ passed, failures }).toEqual({
    passed: false,
    failures: ['After "look", "small" should run, but "large" ran.'],
  });
  expect(leftPathAt).toMatchObject({ id: 'look>small', verdict: 'false' });
});

test.each([
  { visited: ['large'] },
  { skipped: ['small'] },
  { skipped: ['typo'] },
  { status: 'capped' },
  { outcome: 'deny' },
  { stm: { look: 'Lost' } },
])('expecting %j fails', (expected) => {
  expect(runTest(compileFlow(version(500)), { ...kept, expect: expected }).failures).toHaveLength(1);
});

test('coverage counts the connections that can be taken', () => {
  expect(coverageOf(version(500), [{ events }])).toEqual({ covered: 1, total: 2, missing: ['look>large'] });
  expect(coverageOf(version(500), [{ events }], ['look>large'])).toEqual({ covered: 1, total: 1, missing: [] });
});

test('a run that became a chat only at a prompt is kept as that', () => {
  const flow = sketch({ sort: { type: 'subagent' }, ask: { type: 'prompt' } }, { 'sort>ask': null });
  const run = rehearse(flow, { chat: false, messages: ['Hi'], replies: { sort: ['Sorted'], ask: ['Hello', 'Bye'] } });
  expect(run.said).toEqual(['Hello', 'Bye']);
  expect(runTest(compileFlow(flow), testFromRun('Kept', run.events)).events).toEqual(run.events);
});
