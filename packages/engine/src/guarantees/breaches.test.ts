import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { isOutsideEvent } from '../events.ts';
import { Run } from '../machine/run.ts';
import { rehearse } from '../testing/rehearse.ts';
import { BreachWatch } from './breach-watch.ts';
import { breachesIn } from './breaches.ts';

const go = { type: 'trigger' };
const join = { type: 'join' };
const review = { type: 'review' };
const down = [{ error: 'Down' }];

function breaches(flow, guarantee, script = {}, called = {}) {
  const compiled = compileFlow({ ...flow, guarantees: [{ id: 'g', ...guarantee }] }, (name) => called[name]);
  const { events } = rehearse(flow, script, called);
  const watch = new BreachWatch(compiled.flow);
  const run = new Run(compiled, watch.watcher);
  for (const event of events.filter(isOutsideEvent)) run.feed(event);
  for (const event of events) watch.observe(event);
  expect(watch.breaches).toEqual(breachesIn(compiled, events));
  return watch.breaches;
}
const breaks = (...given) => breaches(...given).length > 0;

describe('after', () => {
  const afterCheck = { step: 'pay', after: ['check'] };

  test('a step counts if it is upstream and did not fail', () => {
    const flow = sketch({ check: {}, pay: {} }, { 'check>pay': null });
    expect(breaks(flow, afterCheck)).toBe(false);
    expect(breaches(flow, afterCheck, { replies: { check: down } })).toEqual([
      { id: 'g', step: 'pay', execution: 2, reason: '“pay” ran, but not after “check”.' },
    ]);
  });

  test('one that only finished earlier, on another branch, does not', () => {
    const flow = sketch(
      { go, check: join, slow: {}, pay: {} },
      { 'go>check': null, 'go>slow': null, 'slow>pay': null },
    );
    expect(breaks(flow, afterCheck)).toBe(true);
  });

  test('a step is upstream past a connection that was not taken, which itself does not count', () => {
    const flow = sketch({ go, check: {}, pay: {} }, { 'go>check': null, 'go>pay': null, 'check>pay': 'input.large' });
    expect(breaks(flow, afterCheck)).toBe(false);
    expect(breaks(flow, { step: 'pay', after: ['check>pay'] })).toBe(true);
    expect(breaks(flow, { step: 'pay', after: ['check>pay'] }, { input: { large: true } })).toBe(false);
  });

  test('a Review counts only if it approved', () => {
    const flow = sketch(
      { check: review, log: {}, pay: {} },
      { 'check>pay': { exit: 'approved' }, 'check>log': { exit: 'denied' }, 'log>pay': null },
    );
    const verdicts = ['approved', 'denied', 'timeout'].map((check) => breaks(flow, afterCheck, { reviews: { check } }));
    expect(verdicts).toEqual([false, true, true]);
  });

  test('round a loop it counts only since the step last ran', () => {
    const loop = (head) =>
      sketch({ check: {}, pay: {}, again: {} }, { 'check>pay': null, 'pay>again': null, [head]: { maxRepeats: 1 } });
    expect(breaks(loop('again>check'), afterCheck)).toBe(false);
    expect(breaks(loop('again>check'), afterCheck, { replies: { check: ['Fine', ...down] } })).toBe(true);
    expect(breaks(loop('again>pay'), afterCheck)).toBe(true);
  });

  test('what comes before a For each counts for every item, but not for a second go through the list', () => {
    const steps = { check: {}, all: { type: 'each', over: '[1, 2]' }, pay: { parent: 'all' } };
    expect(breaks(sketch(steps, { 'check>all': null }), afterCheck)).toBe(false);
    expect(breaks(sketch(steps, { 'check>all': null, 'all>all': { maxRepeats: 1 } }), afterCheck)).toBe(true);
  });

  test('what one item does counts for no other', () => {
    const flow = sketch({ all: { type: 'each', over: '[1, 2]' }, check: { parent: 'all' }, pay: { parent: 'all' } });
    expect(breaks(flow, afterCheck)).toBe(false);
    expect(breaches(flow, afterCheck, { replies: { 'all[1]/check': down } })[0].step).toBe('all[1]/pay');
  });

  test('it goes into a called flow and out of one', () => {
    const flow = sketch({ check: {}, sub: { type: 'flow', flow: 'inner' }, pay: {} });
    const called = { inner: sketch({ work: {} }) };
    const script = { replies: { 'sub/work': ['Done'] } };
    expect(breaks(flow, { step: 'sub/work', after: ['check'] }, script, called)).toBe(false);
    expect(breaks(flow, { step: 'pay', after: ['sub/work'] }, script, called)).toBe(false);
    expect(breaks(flow, { step: 'pay', after: ['sub/work'] }, { replies: { 'sub/work': down } }, called)).toBe(true);
  });
});

test('requires reads what the step can as it starts, and either it or after is enough', () => {
  const set = (n) => ({ type: 'set', values: { n } });
  const flow = sketch({ go, beside: set(1), pay: set(2) }, { 'go>beside': null, 'go>pay': null });
  expect(breaks(flow, { step: 'pay', requires: { expression: 'not exists(stm.n)' } })).toBe(false);
  expect(breaks(flow, { step: 'pay', requires: { expression: 'stm.n > 0' } })).toBe(true);
  expect(breaks(flow, { step: 'pay', requires: { expression: 'stm.n > 0' }, after: ['go'] })).toBe(false);
});

test('a guarantee is about the runs whose input passes given', () => {
  const never = { given: { expression: 'input.amount > 5' }, never: ['pay'] };
  const inputs = [{ amount: 6 }, { amount: 5 }, { amount: 'six' }, {}];
  expect(inputs.map((input) => breaks(sketch({ pay: {} }), never, { input }))).toEqual([true, false, false, false]);
});

test('never needs all of its steps, and always a run that has ended', () => {
  const flow = sketch(
    { ask: review, pay: {}, decline: {} },
    { 'ask>pay': { exit: 'approved' }, 'ask>decline': { exit: 'denied' } },
  );
  const denied = { reviews: { ask: 'denied' } };
  expect(breaks(flow, { never: ['ask', 'pay'] }, denied)).toBe(false);
  expect(breaks(flow, { never: ['ask', 'decline'] }, denied)).toBe(true);
  expect(breaks(flow, { always: ['pay', 'decline'] }, denied)).toBe(false);
  expect(breaks(flow, { always: ['pay'] }, denied)).toBe(true);
  expect(breaks(flow, { always: ['pay'] })).toBe(false);
});

test('once counts neither items nor attempts', () => {
  const pay = { type: 'action', tool: 'pay', retry: { attempts: 3 }, parent: 'all' };
  const steps = { all: { type: 'each', over: '[1, 2]' }, pay };
  const script = { replies: { pay: [...down, { result: 1 }] } };
  expect(breaks(sketch(steps), { once: 'pay' }, script)).toBe(false);
  expect(breaks(sketch(steps, { 'all>all': { maxRepeats: 1 } }), { once: 'pay' }, script)).toBe(true);
});

test('asking a person is the outcome review, whatever they decide', () => {
  const flow = sketch(
    { go: { ...go, kind: 'request' }, approve: { type: 'end', outcome: 'approve' } },
    { 'go>approve': 'input.small' },
  );
  for (const reviews of [{}, { go: 'approved' }, { go: 'denied' }]) {
    expect(breaks(flow, { outcome: ['review'] }, { reviews })).toBe(false);
    expect(breaks(flow, { outcome: ['approve', 'deny'] }, { reviews })).toBe(true);
  }
  expect(breaks(flow, { outcome: ['review'] }, { input: { small: true } })).toBe(true);
});
