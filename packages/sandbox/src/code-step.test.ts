import {
  compileFlow,
  Run,
  replayInSlices,
  reportOf,
  runScriptInSlices,
  scriptFromRun,
  toTheEnd,
} from '@signalbox/engine';
import type { Flow, Script } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { nodeSandbox } from './node.ts';
import { DEFAULT_LIMITS } from './sandbox.ts';

const sandbox = nodeSandbox(DEFAULT_LIMITS);
const running = (body: string, more = {}): Flow =>
  sketch({
    calc: { type: 'code', inputs: { n: '{{input.n}}' }, code: `function main(inputs) {\n${body}\n}`, ...more },
  });
const play = (flow: Flow, script: Script = { input: { n: 2 } }) =>
  toTheEnd(runScriptInSlices(compileFlow(flow), script, sandbox.run));
const report = async (flow: Flow, script?: Script) => reportOf(await play(flow, script));

test('code runs in a script, and its log is noted', async () => {
  expect(await report(running('console.log("got", inputs); return inputs.n * 2;'))).toMatchObject({
    stm: { calc: 4 },
    notes: [{ id: 'calc', text: 'got {"n":2}' }],
  });
});

test('an input with no value is left out, with a note', async () => {
  const { result, notes } = await report(running('return Object.keys(inputs);'), {});
  expect([result, notes[0]?.text]).toEqual([[], 'No value for {{input.n}}, so n was left out.']);
});

test.each([
  ['return inputs.order.id;', /^Line 2: TypeError/],
  ['return { count: "3" };', /doesn't fit the declared fields: "count" must be a number, but is text/],
])('%s fails the step', async (body, error) => {
  const [step] = (await report(running(body, { fields: { count: { type: 'number' } } }))).steps;
  expect(step).toMatchObject({ status: 'failed', result: { error: expect.stringMatching(error) } });
});

test("a script's reply stands in for the code", async () => {
  expect((await report(running('for (;;);'), { replies: { calc: [{ result: 7 }] } })).result).toBe(7);
});

test("the clock is the script's, and each step draws its own numbers, the same each time", async () => {
  const code = 'const main = () => [Date.now(), Math.random()]';
  const flow = sketch({ a: { type: 'code', code }, b: { type: 'code', code } });
  const [first, second] = [await report(flow, { now: '2027-01-01' }), await report(flow, { now: '2027-01-01' })];
  expect(first.stm).toEqual(second.stm);
  expect(first.stm.a[0]).toBe(Date.parse('2027-01-01'));
  expect(first.stm.a[1]).not.toBe(first.stm.b[1]);
});

test('a resumed run does not ask again for an answer that is logged', async () => {
  const flow = running('return 1;');
  const events = await play(flow);
  const answered = events.findIndex(({ type }) => type === 'call-answered');
  expect(Run.resume(compileFlow(flow), events.slice(0, answered)).pendingCalls()).toHaveLength(1);
  expect(Run.resume(compileFlow(flow), events).status).toBe('completed');
});

test('a saved script has a reply only for code that may give something else next time', async () => {
  expect(scriptFromRun(await play(running('return inputs.n;'))).replies).toBeUndefined();
  expect(scriptFromRun(await play(running('return Math.random() < 2;'))).replies).toEqual({ calc: [{ result: true }] });
});

describe('a replay', () => {
  const replay = async (was: string, now: string) => {
    const recorded = await toTheEnd(
      runScriptInSlices(compileFlow(running(was)), { input: { n: 2 } }, (call) => sandbox.run(call)),
    );
    return toTheEnd(replayInSlices(compileFlow(running(now)), recorded, undefined, sandbox.run));
  };

  test('keeps the recorded answer of code that is unchanged', async () => {
    expect((await replay('return Math.random();', 'return Math.random();')).verdict).toBe('same');
  });

  test('runs code that has changed', async () => {
    expect((await replay('return inputs.n * 2;', 'return inputs.n + 2;')).verdict).toBe('same');
    expect((await replay('return inputs.n * 2;', 'return inputs.n * 3;')).reason).toBe(
      '“calc” would write calc as 6 in place of 4.',
    );
  });
});
