import { compileFlow, reportOf, runScript } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { fixed, found, sketch } from '../testing/sketch.ts';

const join = { type: 'join' };
const statusOf = (flow) => reportOf(runScript(compileFlow(flow), {})).status;
const pair = (maxRepeats, a = join) => sketch({ a, b: join }, { 'a>b': null, 'b>a': { maxRepeats } });
const withShortcut = (maxRepeats, detour) =>
  sketch({ a: join, b: join, c: join }, { 'a>b': detour, 'b>c': null, 'a>c': null, 'c>a': { maxRepeats } });

test.each([
  ['two steps', pair, 19],
  ['a longer branch that always runs', (limit) => withShortcut(limit, null), 12],
  ['a longer branch that may not run', (limit) => withShortcut(limit, 'input.long'), 19],
])('a loop of %s is reported from the first limit at which a run is capped', (_, flowWith, most) => {
  expect(statusOf(flowWith(most))).toBe('completed');
  expect(found('past-the-cap', flowWith(most))).toEqual([]);
  expect(statusOf(flowWith(most + 1))).toBe('capped');
  expect(found('past-the-cap', flowWith(most + 1))).toHaveLength(1);
});

test('it gives the count, and either fix lets the run complete', () => {
  expect(found('past-the-cap', pair(100))).toMatchObject([
    { at: 'b>a', severity: 'warning', message: expect.stringContaining('at least 202 steps') },
  ]);
  expect(fixed('past-the-cap', pair(100), 1)).toEqual(pair(19));
  expect(statusOf(fixed('past-the-cap', pair(100)))).toBe('completed');
});

test("a loop that waits for the user isn't reported, as each message starts the count afresh", () => {
  expect(found('past-the-cap', pair(100, { type: 'prompt' }))).toEqual([]);
});

test('no cap counts, or is offered, above the highest that a run takes', () => {
  const flow = { ...pair(60_000), settings: { maxLoopSteps: 1e12 } };
  expect(found('past-the-cap', flow)).toMatchObject([{ message: expect.stringContaining('cap of 100000') }]);
  expect(fixed('past-the-cap', flow)).toEqual({ ...flow, connections: pair(49_999).connections });
});
