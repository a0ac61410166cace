import { expect, test } from 'vitest';
import { compileFlow } from './compile/compiled-flow.ts';
import { runScript, runScriptInSlices } from './scripts/run-script.ts';
import { rehearse } from './testing/rehearse.ts';
import { runTest } from './tests/run-test.ts';

const MB = 2 ** 20;
const set = (id, values) => ({ id, type: 'set', values });
const flowOf = (steps, links, maxLoopSteps = 40) => ({
  formatVersion: 1,
  name: 'Large',
  settings: { maxLoopSteps },
  steps,
  connections: links.map((link) => ({ id: link, from: link.split('>')[0], to: link.split('>')[1] })),
});
const loopOf = (step, cap) => flowOf([set('seed', { x: 'ab' }), step], ['seed>grow', 'grow>grow'], cap);
const errorsOf = ({ steps }) => steps.filter(({ status }) => status === 'failed').map(({ result }) => result.error);

test.each([
  ['text', '{{x}}{{x}}', 40, '10 MB for one value'],
  ['list', ['{{x}}', '{{x}}'], 40, '10 MB for one value'],
  ['depth', ['{{x}}'], 300, '256 levels of nesting'],
])('a %s that keeps growing fails its step, which clears the key', (_, x, cap, limit) => {
  const run = rehearse(loopOf(set('grow', { x }), cap));
  expect(errorsOf(run)).toEqual([expect.stringContaining(limit)]);
  expect([run.status, run.stm]).toEqual(['capped', {}]);
});

test.each([
  set('a', Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`k${n}`, '{{input.text}}.']))),
  { id: 'a', type: 'task', instructions: '{{input.text}}'.repeat(5000) },
  { id: 'a', type: 'action', tool: 'http', args: { url: `https://shop.example/${'{{input.text}}'.repeat(4)}` } },
])('a $type step fails before it builds too much, and calls nothing', (step) => {
  const run = rehearse(flowOf([step], []), { input: { text: ' '.repeat(MB) } });
  expect(errorsOf(run)).toEqual([expect.stringContaining('10 MB for one value')]);
  expect(run.events.filter(({ type }) => type === 'call-made')).toEqual([]);
});

test('an end whose message is too large ends the run, and approves nothing', () => {
  const asked = { id: 'asked', type: 'trigger', kind: 'request' };
  const yes = { id: 'yes', type: 'end', outcome: 'approve', message: '{{input.text}}'.repeat(11) };
  const run = rehearse(flowOf([asked, yes], ['asked>yes']), { input: { text: 'x'.repeat(MB) } });
  expect(run).toMatchObject({ status: 'aborted', outcome: 'deny', message: expect.stringContaining('10 MB') });
});

test('branches that meet with too much hand on a failure', () => {
  const large = (id) => set(id, { [id]: '{{input.text}}'.repeat(6) });
  const steps = [set('seed', {}), large('a'), large('b'), { id: 'meet', type: 'join' }];
  const run = rehearse(flowOf(steps, ['seed>a', 'seed>b', 'a>meet', 'b>meet']), { input: { text: 'x'.repeat(MB) } });
  expect(run.steps.at(-1).result).toEqual({ error: expect.stringContaining('10 MB') });
});

test('a full log ends the run by name, and fails a test', () => {
  const flow = compileFlow(loopOf(set('grow', { x: '{{input.text}}' }), 1000));
  const { passed, failures, events } = runTest(flow, { name: 'Long', input: { text: 'x'.repeat(MB) } });
  expect([passed, failures]).toEqual([false, [expect.stringContaining('log would be over the limit of 100 MB')]]);
  expect(events.at(-1)).toMatchObject({ type: 'run-finished', status: 'aborted' });
  expect(events.filter(({ type }) => type === 'wrote')).toHaveLength(34);
});

test('a loop cap above the highest runs as the highest', () => {
  const events = runScript(compileFlow(loopOf({ id: 'grow', type: 'join' }, 1e12)), {});
  expect(events.filter(({ type }) => type === 'step-started')).toHaveLength(100_001);
  expect(events.at(-1).status).toBe('capped');
});

test('a run stops for its host at every step, and comes to the same', () => {
  const flow = compileFlow(loopOf(set('grow', { x: '{{x}}.' }), 50));
  const work = runScriptInSlices(flow, {});
  let stops = 0;
  let slice = work.next();
  for (; !slice.done; slice = work.next()) stops++;
  expect(stops).toBeGreaterThan(50);
  expect(slice.value).toEqual(runScript(flow, {}));
});
