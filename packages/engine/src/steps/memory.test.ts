import { diffFlows, type Flow, MEMORY_LIMITS, type Script } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { replayRun } from '../replay/replay.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { scratchpadAfter } from '../reports/report.ts';
import { scriptFromRun } from '../scripts/from-run.ts';
import { rehearse } from '../testing/rehearse.ts';

const flowOf = (...steps: object[]): Flow => ({ formatVersion: 1, name: 'Memory', steps }) as Flow;
const fields = { visits: { type: 'number', default: 0 }, name: { type: 'text' } };
const read = (id: string, more = {}): object => ({ id, type: 'recall', fields, ...more });
const write = (values: object, more = {}): object => ({ id: 'keep', type: 'remember', values, ...more });
const counting = (by = 1, more = {}): Flow =>
  flowOf(read('before'), write({ visits: `{{= stm.before.visits + ${by} }}` }, more), read('after'));
const returning: Script = { user: 'u-1', replies: { before: [{ result: { visits: 4, name: 'Ada' } }] } };

function play(flow: Flow, script: Script = { user: 'u-1' }, called = {}) {
  const { events } = rehearse(flow, script, called);
  const errors = eventsOf(events, 'step-finished').flatMap(({ status, result }) =>
    status === 'failed' ? [result] : [],
  );
  return { events, errors, stm: scratchpadAfter(events), calls: eventsOf(events, 'call-made') };
}

test('a script starts with an empty memory or with its reply, and then sees its own writes', () => {
  expect(play(counting()).stm).toEqual({ before: { visits: 0 }, after: { visits: 1 } });
  expect(play(counting(), returning).stm.after).toEqual({ visits: 5, name: 'Ada' });
});

test('with no user, nothing is asked and the defaults stand', () => {
  expect(play(counting(), { input: { user: 'u-1' } })).toMatchObject({
    calls: [],
    errors: [],
    stm: { after: { visits: 0 } },
  });
});

test.each(['{{input.name}}', '{{input.name?}}'])('null forgets, and a missing %s changes nothing', (name) => {
  const flow = flowOf(read('before'), write({ visits: null, name }), read('after'));
  expect(play(flow, returning).stm.after).toEqual({ visits: 0, name: 'Ada' });
});

test('what no longer fits its field gives way to the default', () => {
  const script = { user: 'u-1', replies: { before: [{ result: { visits: 'many', other: 1 } }] } };
  expect(play(counting(), script).stm.before).toEqual({ visits: 0 });
});

test.each([
  ['', {}],
  ['order-{{input.id}}', {}],
  ['order-{{input.id?}}', {}],
  ['order-{{input.id}}', { id: ' ' }],
  ['order-{{input.id}}', { id: null }],
  ['{{input.id}}', { id: {} }],
  ['{{input.id}}', { id: 'a\0' }],
  ['{{input.id}}', { id: 'x'.repeat(201) }],
])('the key "%s" fails its step, and never falls back on the user (%#)', (key, input) => {
  const { calls, errors } = play(flowOf(read('before', { key }), write({ visits: 1 }, { key })), {
    user: 'u-1',
    input,
  });
  expect([calls, errors]).toEqual([[], Array(2).fill({ error: expect.stringContaining('Memory was not used') })]);
});

test('a key and a called flow each have their own values', () => {
  expect(play(counting(1, { key: 'u-1' })).stm.after).toEqual({ visits: 0 });
  const outer = flowOf({ id: 'call', type: 'flow', flow: 'inner' }, read('own'));
  expect(play(outer, { user: 'u-1' }, { inner: counting() }).stm).toEqual({ call: { visits: 1 }, own: { visits: 0 } });
});

test.each([
  [{ text: 'é'.repeat(MEMORY_LIMITS.bytes / 2) }, 'at most 256 kB'],
  [Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`v${at}`, at])), 'at most 100 values'],
  [{ scan: { id: `file_${'0'.repeat(32)}`, name: 'a.pdf', type: 'application/pdf', size: 1 } }, 'a.pdf is a file'],
])('a write is refused whole (%#)', (values, why) => {
  expect(play(flowOf(write(values)))).toMatchObject({ calls: [], errors: [{ error: expect.stringContaining(why) }] });
});

test('a script made from a run has what was read, and plays the same', () => {
  const { events, stm } = play(counting(), returning);
  const script = scriptFromRun(events);
  expect([Object.keys(script.replies ?? {}), play(counting(), script).stm]).toEqual([['before', 'after'], stm]);
});

test('replay and diff tell of another value and of another owner', () => {
  const reasonOn = (flow: Flow): string => replayRun(compileFlow(flow), play(counting(), returning).events).reason;
  expect(reasonOn(counting())).toBe('It does the same.');
  expect(reasonOn(counting(2))).toBe('“keep” would remember visits as 6 in place of 5.');
  expect(reasonOn(counting(1, { key: 'all' }))).toBe(
    '“keep” would use the memory of the key "all" in place of the user.',
  );
  expect(JSON.stringify(diffFlows(counting(1, { key: '' }), counting()))).toContain("its memory is now the user's");
});
