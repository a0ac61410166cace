import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const trigger = { type: 'trigger' };
const timesOf = ({ ran }, ...ids) => ids.map((id) => ran.filter((each) => each === id).length);

describe('a repeat limit', () => {
  test('starts again when its loop is entered again', () => {
    const flow = sketch(
      { next: {}, poll: {}, ship: {} },
      {
        'next>poll': null,
        'poll>poll': { when: { expression: "stm.poll == 'wait'" }, maxRepeats: 2 },
        'poll>ship': "stm.poll == 'ready'",
        'ship>next': { maxRepeats: 1 },
      },
    );
    const run = rehearse(flow, { replies: { poll: ['wait', 'wait', 'ready', 'wait'] } });
    expect(timesOf(run, 'poll', 'ship')).toEqual([6, 1]);
  });

  test("doesn't start again when another loop-back leads to the same step", () => {
    const flow = sketch({ a: {}, b: {} }, { 'a>a': { maxRepeats: 1 }, 'a>b': null, 'b>a': { maxRepeats: 3 } });
    const loopedOnItself = rehearse(flow).events.filter(({ connection }) => connection === 'a>a');
    expect(loopedOnItself).toHaveLength(1);
  });

  test('counts for the whole run on a connection that is no loop-back', () => {
    const flow = sketch({ a: {}, tell: {} }, { 'a>a': { maxRepeats: 3 }, 'a>tell': { maxRepeats: 2 } });
    expect(timesOf(rehearse(flow), 'a', 'tell')).toEqual([4, 2]);
  });

  test('starts again in each call of a flow', () => {
    const called = sketch({ a: {}, b: {} }, { 'a>a': { maxRepeats: 1 }, 'a>b': { maxRepeats: 1 } });
    const flow = sketch({ call: { type: 'flow', flow: 'called' } }, { 'call>call': { maxRepeats: 1 } });
    const run = rehearse(flow, { replies: { 'call/a': ['A'], 'call/b': ['B'] } }, { called });
    expect(timesOf(run, 'call/a', 'call/b')).toEqual([4, 2]);
  });
});

describe('the loop cap', () => {
  const settings = { maxLoopSteps: 5 };
  const loopOf = (id, to) => ({
    [`go>${id}`]: null,
    [`${id}>${id}`]: `stm.${id} == 'more'`,
    [`${id}>${to}`]: `stm.${id} == 'ok'`,
  });
  const rounds = (count, delayMs = 0) => [...Array(count - 1).fill({ text: 'more', delayMs }), 'ok'];

  test.each([1, 50])('stops only the branch that reaches it, whose rounds take %i ms', (delayMs) => {
    const steps = { go: trigger, a: {}, afterA: {}, b: {}, afterB: {} };
    const flow = sketch(steps, { ...loopOf('a', 'afterA'), ...loopOf('b', 'afterB') }, { settings });
    const run = rehearse(flow, { replies: { a: rounds(9, delayMs), b: rounds(5, 20) } });
    expect(run.status).toBe('capped');
    expect(timesOf(run, 'a', 'afterA', 'b', 'afterB')).toEqual([5, 0, 5, 1]);
  });

  test('goes on from the larger count after a meeting', () => {
    const wires = { ...loopOf('a', 'c'), ...loopOf('b', 'c'), 'c>c': null };
    const flow = sketch({ go: trigger, a: {}, b: {}, c: {} }, wires, { settings });
    expect(timesOf(rehearse(flow, { replies: { a: rounds(3), b: rounds(2) } }), 'c')).toEqual([2]);
  });

  test('leaves a conversation on another branch open', () => {
    const flow = sketch(
      { go: trigger, spin: {}, ask: { type: 'prompt', greeting: 'Ready?' }, bye: { type: 'end', message: 'Bye.' } },
      { 'go>spin': null, 'spin>spin': null, 'go>ask': null, 'ask>bye': 'true' },
      { settings },
    );
    expect(rehearse(flow, { messages: ['Yes'] })).toMatchObject({ status: 'capped', said: ['Ready?', 'Bye.'] });
  });
});
