import { describe, expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { startOf } from '../compile/start.ts';
import { Run } from '../machine/run.ts';
import { reportOf } from '../reports/report.ts';
import { testFromRun } from '../tests/from-run.ts';
import { flowOfOneStep } from './alone.ts';
import { withStandIns } from './stand-ins.ts';

const flowOf = (steps, rest = {}) => ({ formatVersion: 1, name: 'Flow', agents: [{ id: 'a' }], steps, ...rest });
const action = (id, rest = {}) => ({ id, type: 'action', tool: 'lookup', ...rest });

function begin(flow, standIns, called = {}) {
  const compiled = compileFlow(flow, (name) => called[name]);
  const first = withStandIns(compiled, startOf(compiled), standIns);
  const run = new Run(compiled);
  const events = [first, ...run.feed(first)];
  return { compiled, run, events, stm: reportOf(events).stm, calls: run.pendingCalls() };
}

describe('a pin', () => {
  const orders = flowOf([action('order'), action('send', { args: { total: '{{order.total}}' } })]);

  test('stands in for its step, also once the run is resumed', () => {
    const { compiled, events, calls } = begin(orders, { pinned: { order: { total: 30 }, deleted: 1 } });
    expect(calls).toMatchObject([{ step: 'send', args: { total: 30 } }]);
    expect(events[0].pinned).toEqual({ order: { total: 30 } });
    expect(Run.resume(compiled, events).pendingCalls()).toEqual(calls);
  });

  test("serves every item, and not a called flow's step of the same id", () => {
    const flow = flowOf([
      { id: 'all', type: 'each', over: '[1, 2]' },
      action('order', { parent: 'all' }),
      { id: 'other', type: 'flow', flow: 'orders' },
    ]);
    const { stm, calls } = begin(flow, { pinned: { order: 'x' } }, { orders });
    expect(stm.all).toEqual(['x', 'x']);
    expect(calls).toMatchObject([{ step: 'other/order' }]);
  });

  test("is not used where its step's own condition fails", () => {
    const flow = flowOf([{ id: 'other', type: 'flow', flow: 'orders', when: { expression: '1 == 2' } }]);
    expect(begin(flow, { pinned: { other: 'x' } }).stm).toEqual({});
  });

  test.each([
    [action('s', { fields: { total: { type: 'number' } } }), { total: 'high' }, /declared fields: .*total/],
    [{ id: 's', type: 'task', agent: 'a', markers: ['##A##'] }, 'Neither', /exactly one of ##A##/],
    [{ id: 's', type: 'task', agent: 'a' }, { a: 1 }, /must be text/],
    [{ id: 's', type: 'each', over: '[]' }, 5, /must be a list/],
    [{ id: 's', type: 'review' }, 'approved', /no result to pin/],
    [action('s'), JSON.parse(`${'['.repeat(2000)}${']'.repeat(2000)}`), /levels of nesting/],
  ])('that its step could not have given is refused (%#)', (step, result, message) => {
    expect(() => begin(flowOf([step]), { pinned: { s: result } })).toThrow(message);
  });

  test('is refused by a policy, and by a test', () => {
    const policy = flowOf([{ id: 'asked', type: 'trigger', kind: 'request' }, action('order')]);
    expect(() => begin(policy, { pinned: { order: 1 } })).toThrow('takes no pins');
    expect(() => testFromRun('Kept', begin(orders, { pinned: { order: {} } }).events)).toThrow('pinned results');
  });
});

describe('a step alone', () => {
  const flow = flowOf(
    [
      action('order'),
      { id: 'all', type: 'each', over: 'stm.order.lines', as: 'line' },
      { id: 'keep', type: 'set', parent: 'all', values: { sku: '{{line.sku}}' } },
      { id: 'tell', type: 'task', agent: 'a', instructions: 'Explain {{order.error}}' },
    ],
    { inputs: { id: { type: 'text', required: true } } },
  );
  const alone = (id, stm, earlier = []) => begin(flowOfOneStep(flow, id), { given: { stm, earlier } });

  test('reads what it is given, with its body or out of one, and nothing else runs', () => {
    const whole = alone('all', [{ name: 'order', value: { lines: [{ sku: 'a' }] } }]);
    expect([whole.stm, whole.run.status]).toEqual([{ all: [{ sku: 'a' }] }, 'completed']);
    expect(alone('keep', [{ name: 'line', value: { sku: 'b' } }]).stm).toEqual({ sku: 'b' });
    expect(() => testFromRun('Kept', whole.events)).toThrow('of one step');
  });

  test('is told of the earlier work, in which a failure stays one', () => {
    const failure = { value: { error: 'No such order' }, failed: true };
    const { calls, compiled, events } = alone('tell', [{ name: 'order', ...failure }], [{ name: 'Order', ...failure }]);
    expect(calls[0].messages[0].text).toMatch(/## Order\nThis step failed: No such order.*Explain No such order/s);
    expect(Run.resume(compiled, events).pendingCalls()).toEqual(calls);
  });
});
