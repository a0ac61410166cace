import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { isOutsideEvent } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';
import { Run } from './run.ts';

const trigger = { type: 'trigger' };
const join = { type: 'join' };
const slowly = (text, delayMs) => [{ text, delayMs }];

describe('starting', () => {
  const twoTriggers = sketch({ clock: trigger, hook: trigger, a: {}, b: {} }, { 'clock>a': null, 'hook>b': null });

  test('an unwired flow runs top to bottom, from where its trigger leads', () => {
    expect(rehearse(sketch({ a: {}, b: {}, c: {} })).ran).toEqual(['a', 'b', 'c']);
    expect(rehearse(twoTriggers, { trigger: 'clock' }).ran).toEqual(['clock', 'a', 'b']);
    expect(rehearse(twoTriggers, { trigger: 'hook' }).ran).toEqual(['hook', 'b']);
  });

  test('one connection between steps ends that', () => {
    expect(rehearse(sketch({ a: {}, b: {}, c: {} }, { 'a>c': null })).ran).toEqual(['a', 'c']);
  });

  test('an unclear start and input that breaks its declaration are refused by name', () => {
    expect(() => rehearse(twoTriggers)).toThrow(/several triggers.*"clock", "hook"/);
    const flow = sketch({ a: {} }, {}, { inputs: { 'order.total': { type: 'number', required: true } } });
    expect(() => rehearse(flow, { input: { order: { total: '5' } } })).toThrow('"order.total" must be a number');
  });
});

describe('branches', () => {
  const diamond = (left, right, steps = {}) =>
    sketch(
      { go: trigger, left: {}, right: {}, meet: join, ...steps },
      { 'go>left': left, 'go>right': right, 'left>meet': null, 'right>meet': null },
    );

  test('what hangs on a skipped step alone is skipped, with the reason', () => {
    const run = rehearse(sketch({ go: trigger, a: {}, b: {} }, { 'go>a': 'input.n > 5', 'a>b': null }), {
      input: { n: 2 },
    });
    expect(run).toMatchObject({ status: 'completed', ran: ['go'], skipped: ['a', 'b'], failed: [] });
    expect(eventsOf(run.events, 'step-skipped')[0].reason).toContain('n is 2, which is not over 5');
  });

  test('a meeting runs once, after the slower branch, with results in the order of the connections', () => {
    const run = rehearse(diamond(null, null), { replies: { left: slowly('L', 50), right: slowly('R', 1) } });
    expect(run.ran).toEqual(['go', 'left', 'right', 'meet']);
    expect(run.steps.at(-1).result).toBe('L\n\nR');
  });

  test("a meeting doesn't wait for a skipped branch, and leaves out a failed one's result", () => {
    expect(rehearse(diamond('false', null)).ran).toEqual(['go', 'right', 'meet']);
    expect(rehearse(diamond(null, null), { replies: { left: [{ error: 'Down' }] } }).steps.at(-1).result).toBe('right');
  });

  test.each([1, 50])('a branch never sees a parallel one, which answers after %i ms', (delayMs) => {
    const flow = sketch(
      { go: trigger, a: {}, b: {}, peek: join, meet: join, after: join },
      {
        'go>a': null,
        'go>b': null,
        'b>peek': 'exists(stm.a)',
        'a>meet': null,
        'b>meet': null,
        'meet>after': 'exists(stm.a) and exists(stm.b)',
      },
    );
    const { verdicts } = rehearse(flow, { replies: { a: slowly('A', delayMs), b: slowly('B', 20) } });
    expect(verdicts).toEqual({ 'b>peek': 'false', 'meet>after': 'true' });
  });

  test.each([1, 50])(
    'of two parallel writes the later step stands, with the earlier answering after %i ms',
    (delayMs) => {
      const flow = diamond(null, null, { left: { output: 'k' }, right: { output: 'k' } });
      expect(rehearse(flow, { replies: { left: slowly('L', delayMs), right: slowly('R', 20) } }).stm).toEqual({
        k: 'R',
      });
    },
  );

  test('an end cuts no other branch short', () => {
    const flow = sketch(
      { go: trigger, stop: { type: 'end' }, a: {}, b: {} },
      { 'go>stop': null, 'go>a': null, 'a>b': null },
    );
    expect(rehearse(flow).ran).toEqual(['go', 'stop', 'a', 'b']);
  });
});

describe('loops', () => {
  const loop = (back, settings) =>
    sketch({ a: {}, b: {}, out: {} }, { 'a>b': null, 'b>a': back, 'b>out': "'done' in stm.b" }, { settings });

  test('a loop goes round until its condition fails', () => {
    const run = rehearse(loop("'again' in stm.b"), { replies: { b: ['again', 'done'] } });
    expect(run).toMatchObject({ status: 'completed', ran: ['a', 'b', 'a', 'b', 'out'], skipped: [] });
  });

  test('the cap stops a step from running again, but never from running once', () => {
    expect(rehearse(loop(null, { maxLoopSteps: 3 }))).toMatchObject({ status: 'capped', ran: ['a', 'b', 'a'] });
    expect(rehearse(loop(null, { maxLoopSteps: 0 }), { replies: { b: ['done'] } }).ran).toEqual(['a', 'b', 'out']);
  });

  test('a repeat limit makes a connection false', () => {
    const run = rehearse(loop({ maxRepeats: 1 }));
    expect(run).toMatchObject({ status: 'completed', ran: ['a', 'b', 'a', 'b'], verdicts: { 'b>a': 'false' } });
  });

  test('a meeting after a loop waits for its last round', () => {
    const flow = sketch(
      { go: trigger, side: {}, a: {}, meet: join },
      { 'go>side': null, 'go>a': null, 'a>a': "stm.a == 'again'", 'a>meet': "stm.a != 'again'", 'side>meet': null },
    );
    expect(rehearse(flow, { replies: { a: ['again', 'again', 'ok'] } }).ran).toEqual([
      'go',
      'side',
      'a',
      'a',
      'a',
      'meet',
    ]);
  });
});

test('a failure goes on, and never passes for an answer', () => {
  const flow = sketch(
    { a: {}, value: join, error: join, result: join, copy: { type: 'set', values: { text: '<{{a?}}>' } } },
    {
      'a>value': "'Down' in stm.a",
      'a>error': "'Down' in stm.a.error",
      'a>result': { when: { result: 'failure' } },
      'a>copy': null,
    },
  );
  expect(rehearse(flow, { replies: { a: [{ error: 'Down' }] } })).toMatchObject({
    status: 'completed',
    failed: ['a'],
    verdicts: { 'a>value': 'undecided', 'a>error': 'true', 'a>result': 'true' },
    stm: { a: { error: 'Down' }, text: '<>' },
  });
});

test('a run that is resumed at any of its events goes on to the same end', () => {
  const flow = sketch(
    { go: trigger, a: {}, b: {}, c: {} },
    { 'go>a': null, 'go>b': null, 'a>c': { when: { question: 'Good?' } }, 'b>c': null, 'c>a': { maxRepeats: 1 } },
  );
  const { events } = rehearse(flow, { replies: { 'a>c': [true] } });
  for (const [cut, event] of events.entries()) {
    if (!isOutsideEvent(event)) continue;
    const run = Run.resume(compileFlow(flow), events.slice(0, cut));
    const rest = events.slice(cut);
    expect(rest.filter(isOutsideEvent).flatMap((next) => [next, ...run.feed(next)])).toEqual(rest);
  }
});

test('a second answer to a call, and any after a cancel, change nothing', () => {
  const run = new Run(compileFlow(sketch({ a: {}, b: {}, c: {} })));
  const answer = (call) => run.feed({ type: 'call-answered', call, answer: { text: 'Done' } });
  run.feed({ type: 'run-started', start: 'a', input: {}, chat: false });
  expect(answer('a@1.agent.1')).not.toEqual([]);
  expect(answer('a@1.agent.1')).toEqual([]);
  expect(run.feed({ type: 'cancel-requested' })).toEqual([
    { type: 'run-finished', status: 'cancelled', outcome: null },
  ]);
  expect(answer('b@1.agent.1')).toEqual([]);
});

test('a chain of 10,000 steps runs to its end', () => {
  const ids = Array.from({ length: 10_000 }, (_, place) => `s${place}`);
  const steps = Object.fromEntries(ids.map((id) => [id, { type: 'set', values: { [id]: 1 } }]));
  const wires = Object.fromEntries(ids.slice(1).map((id, place) => [`${ids[place]}>${id}`, `stm.${ids[place]} == 1`]));
  expect(rehearse(sketch(steps, wires)).ran).toHaveLength(10_000);
});

test('a join has failed only if all that met at it did', () => {
  const flow = sketch(
    { start: {}, a: {}, b: {}, meet: { type: 'join' }, mend: {} },
    { 'start>a': null, 'start>b': null, 'a>meet': null, 'b>meet': null, 'meet>mend': { when: { result: 'failure' } } },
  );
  const down = [{ error: 'Down' }];
  expect(rehearse(flow, { replies: { a: down } }).skipped).toEqual(['mend']);
  expect(rehearse(flow, { replies: { a: down, b: down } }).skipped).toEqual([]);
});
