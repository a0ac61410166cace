import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

const trigger = { type: 'trigger' };
const join = { type: 'join' };
const set = (values) => ({ type: 'set', values });
const slowly = (delayMs, ...texts) => texts.map((text) => ({ text, delayMs }));

describe('a step sees what every upstream step that ran wrote', () => {
  test.each([1, 50])('though the steps between were skipped, with the writer answering after %i ms', (delayMs) => {
    const flow = sketch(
      { go: trigger, score: {}, draft: {}, escalate: {}, call: {}, meet: join, copy: set({ seen: '{{score}}' }) },
      {
        'go>score': null,
        'go>draft': null,
        'score>escalate': 'false',
        'escalate>call': null,
        'call>meet': null,
        'draft>meet': null,
        'meet>copy': null,
      },
    );
    const run = rehearse(flow, { replies: { score: slowly(delayMs, 'low'), draft: slowly(20, 'Dear') } });
    expect(run).toMatchObject({ stm: { seen: 'low' }, skipped: ['escalate', 'call'] });
    expect(run.steps.find(({ id }) => id === 'meet').result).toBe('Dear');
  });

  const besideALoop = (exit, settings) =>
    sketch(
      { go: trigger, poll: {}, report: join, meet: set({ seen: '{{poll}}' }) },
      { 'go>poll': null, 'go>meet': null, 'poll>poll': "stm.poll != 'c'", 'poll>report': exit, 'report>meet': null },
      { settings },
    );
  const replies = { poll: ['a', 'b', 'c'] };

  test("in a loop's last round, though only the first took the way out", () => {
    expect(rehearse(besideALoop("stm.poll == 'a'"), { replies })).toMatchObject({ stm: { seen: 'c' }, skipped: [] });
  });

  test('before the cap stopped its branch', () => {
    const run = rehearse(besideALoop('false', { maxLoopSteps: 2 }), { replies });
    expect(run).toMatchObject({ status: 'capped', stm: { seen: 'b' } });
  });

  test('in the round before, whichever loop-back began this one', () => {
    const flow = sketch(
      { top: set({ seen: '{{left?}}' }), left: {}, right: {} },
      { 'top>left': null, 'top>right': null, 'left>top': 'false', 'right>top': { maxRepeats: 1 } },
    );
    expect(rehearse(flow, { replies: { left: slowly(50, 'first', 'second') } }).stm.seen).toBe('first');
  });
});

describe('a Set with a missing value', () => {
  const flow = sketch({
    old: set({ amount: 1 }),
    keep: set({ amount: '{{input.total}}', order: { lines: ['Pay {{input.total}}'] }, note: '{{input.note?}}', n: 2 }),
    pay: { type: 'action', tool: 'pay', args: { amount: '{{amount}}' } },
  });

  test('clears that key, says so, and writes the others', () => {
    const { stm, notes, steps } = rehearse(flow);
    expect(stm).toEqual({ note: '', n: 2, pay: expect.anything() });
    expect(steps[1]).toEqual({ id: 'keep', status: 'ok', result: { note: '', n: 2 } });
    expect(notes.map(({ text }) => text)).toEqual([
      'No value for {{input.total}}, so amount was cleared.',
      'No value for {{input.total}}, so order was cleared.',
    ]);
  });

  test('so an Action sends nothing', () => {
    const run = rehearse(flow, { replies: { pay: [{ result: 'sent' }] } });
    expect(run.failed).toEqual(['pay']);
    expect(run.events.map(({ type }) => type)).not.toContain('call-made');
  });
});

describe("a run's result", () => {
  test.each([1, 50])('is that of the later step in the document, with the earlier answering after %i ms', (delayMs) => {
    const flow = sketch({ go: trigger, a: {}, b: {} }, { 'go>a': null, 'go>b': null });
    expect(rehearse(flow, { replies: { a: slowly(delayMs, 'A'), b: slowly(20, 'B') } }).result).toBe('B');
  });

  test('is what a caller of the flow gets', () => {
    const called = sketch({ a: {}, stop: { type: 'end' } });
    const caller = sketch({ call: { type: 'flow', flow: 'called' } });
    expect(rehearse(called).result).toBe('a');
    expect(rehearse(caller, { replies: { 'call/a': ['a'] } }, { called }).result).toBe('a');
  });

  test("is an end's message, where it has one", () => {
    expect(rehearse(sketch({ lookup: {}, stop: { type: 'end', message: 'Thanks.' } })).result).toBe('Thanks.');
  });

  test("is a sub-agent's own answer, and not its helper's", () => {
    const agent = { type: 'subagent' };
    const flow = sketch({ boss: agent, helper: agent }, { 'boss>helper': { routing: { delegate: true } } });
    const replies = { boss: [{ delegate: 'helper', task: 'Look' }, 'Whole'], helper: ['Part'] };
    expect(rehearse(flow, { replies }).result).toBe('Whole');
  });
});
