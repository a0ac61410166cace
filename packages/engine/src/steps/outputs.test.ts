import type { Flow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { Run } from '../machine/run.ts';
import { replayRun } from '../replay/replay.ts';
import { rehearse } from '../testing/rehearse.ts';
import { runTest } from '../tests/run-test.ts';

const giving = (outputs: Flow['outputs'], more = {}): Flow =>
  sketch({ a: { type: 'set', values: { total: 5, secret: 'x' } }, ...more }, {}, { outputs });

describe('outputs', () => {
  test('are the result, without one that is missing', () => {
    const { result, events } = rehearse(
      giving({ total: '{{total}}', line: 'Sum {{total}}', note: 'See {{input.note}}' }),
    );
    expect(result).toEqual({ total: 5, line: 'Sum 5' });
    expect(events.at(-1).outputs.notes).toEqual(['No value for {{input.note}}, so note was left out.']);
  });

  test.each([0, 50])('see every branch, and of two writes the later step, whatever the timing (%i)', (delayMs) => {
    const flow = sketch(
      { go: { type: 'trigger' }, left: { output: 'k' }, right: { output: 'k' }, other: {} },
      { 'go>left': null, 'go>right': null, 'go>other': null },
      { outputs: { k: '{{k}}', other: '{{other}}' } },
    );
    expect(rehearse(flow, { replies: { left: [{ text: 'left', delayMs }] } }).result).toEqual({
      k: 'right',
      other: 'other',
    });
  });

  test("don't see what an item wrote", () => {
    const body = { all: { type: 'each', over: '[1, 2]' }, inner: { type: 'set', parent: 'all', values: { total: 9 } } };
    expect(rehearse(giving({ total: '{{total}}' }, body)).result).toEqual({ total: 5 });
  });

  test.each([
    ['waiting', { b: { type: 'prompt', greeting: 'Hi' } }],
    ['failed', { b: { type: 'action', tool: 'pay', onFailure: 'stop' } }],
  ])("keep a step's result from a caller while the run is %s", (status, more) => {
    const flow = { ...giving({ total: '{{total}}' }, more), connections: [{ id: 'c', from: 'a', to: 'b' }] };
    expect(rehearse(flow)).toMatchObject({ status, result: null });
  });

  test('fail the run where a formula has an error', () => {
    expect(rehearse(giving({ share: '{{= stm.total / 0 }}' }))).toMatchObject({
      status: 'failed',
      result: null,
      message: expect.stringContaining('The outputs could not be filled in.'),
    });
  });

  test('are the same after a resume', () => {
    const flow = giving({ total: '{{total}}', b: '{{b}}' }, { b: {} });
    const { events } = rehearse(flow);
    const answered = events.findIndex(({ type }) => type === 'call-answered');
    expect(Run.resume(compileFlow(flow), events.slice(0, answered)).feed(events[answered]).at(-1)).toEqual(
      events.at(-1),
    );
  });

  test('can be expected by a test, and a replay sees them change', () => {
    const flow = giving({ total: '{{total}}' });
    expect(runTest(compileFlow(flow), { name: 'T', expect: { result: { total: 6 } } }).failures).toEqual([
      'The result should be {"total":6}, but is {"total":5}.',
    ]);
    expect(replayRun(compileFlow(giving({ sum: '{{total}}' })), rehearse(flow).events).reason).toBe(
      'Its result would be {"sum":5} in place of {"total":5}.',
    );
  });
});

describe('a called flow', () => {
  const double = sketch(
    { a: { type: 'set', values: { v: '{{= input.n * 2 }}' } } },
    {},
    {
      name: 'Double',
      inputs: { n: { type: 'number', required: true } },
      outputs: { twice: '{{v}}', other: '{{input.other}}' },
    },
  );
  const calling = (input) =>
    rehearse(sketch({ call: { type: 'flow', flow: 'double', input } }), { input: { n: 1, other: 'x' } }, { double });

  test("takes arguments in place of the caller's input, and gives its outputs", () => {
    expect(calling({ n: '{{= input.n + 1 }}' }).steps[0]).toEqual({
      id: 'call',
      status: 'ok',
      args: { n: 2 },
      result: { twice: 4 },
    });
    expect(calling(undefined).stm.call).toEqual({ twice: 2, other: 'x' });
  });

  test.each([
    [{ n: '{{input.gone}}' }, '"n" is required'],
    [{ n: '{{= 1 / 0 }}' }, '1 / 0'],
  ])('is not run with %j', (input, error) => {
    expect(calling(input).steps).toMatchObject([
      { status: 'failed', result: { error: expect.stringContaining(error) } },
    ]);
  });
});
