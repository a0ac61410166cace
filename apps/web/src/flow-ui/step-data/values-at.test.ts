import { compileFlow, runScript } from '@signalbox/engine';
import { FlowShape } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { NOTHING_PICKED } from '../runs/latest-run.ts';
import { traceOf, untimed } from '../runs/trace.ts';
import { scopeAt, valuesAt } from './values-at.ts';

const counting = (delayMs) => [1, 2, 3].map((result) => ({ result, delayMs }));

/** Actions that each give the number of their visit, and are sent all that they see. */
function shownAndSent(delays, wires, reader) {
  const ids = Object.keys(delays);
  const args = Object.fromEntries(ids.map((id) => [id, `{{${id}?}}`]));
  const flow = sketch(Object.fromEntries(ids.map((id) => [id, { type: 'action', tool: 'look', args }])), wires);
  const replies = Object.fromEntries(ids.map((id) => [id, counting(delays[id])]));
  const trace = traceOf(untimed(runScript(compileFlow(flow), { replies })));
  const shape = new FlowShape(flow);
  const { stm } = scopeAt(trace, shape, { node: shape.node(reader), moment: 'entering' });
  return [Object.fromEntries(ids.map((id) => [id, stm.get(id) ?? ''])), trace.latest.get(reader).finished.args];
}

test.each([
  [
    'a writer whose branch was then skipped',
    { go: 0, score: 0, skipped: 0, reader: 0 },
    { 'go>score': null, 'score>skipped': 'false', 'skipped>reader': null, 'go>reader': null },
    { score: 1 },
  ],
  [
    'a quicker parallel branch in a loop, from the round before',
    { top: 0, quick: 0, slow: 9, reader: 0, tail: 0 },
    {
      'top>quick': null,
      'top>slow': null,
      'slow>reader': null,
      'quick>tail': null,
      'reader>tail': null,
      'tail>top': { maxRepeats: 1 },
    },
    { top: 2, quick: 1, reader: 1 },
  ],
  [
    'a loop that went on while the branch that left it was at work',
    { top: 0, slow: 9, reader: 0 },
    { 'top>top': { maxRepeats: 2 }, 'top>slow': 'stm.top == 1', 'slow>reader': null },
    { top: 1 },
  ],
])('the page shows what the step saw of %s', (_, delays, wires, seen) => {
  const [shown, sent] = shownAndSent(delays, wires, 'reader');
  expect(shown).toEqual(sent);
  expect(shown).toMatchObject(seen);
});

test("a sub-agent's conditions see its helper's answer", () => {
  const agent = { type: 'subagent' };
  const flow = sketch({ boss: agent, helper: agent }, { 'boss>helper': { routing: { delegate: true } } });
  const replies = { boss: [{ delegate: 'helper', task: 'Look' }, 'Whole'], helper: ['Part'] };
  const trace = traceOf(untimed(runScript(compileFlow(flow), { replies })));
  const shape = new FlowShape(flow);
  expect(scopeAt(trace, shape, { node: shape.node('boss'), moment: 'leaving' }).stm.get('helper')).toBe('Part');
});

describe('while building', () => {
  const flow = {
    formatVersion: 1,
    name: 'Lines',
    steps: [
      { id: 'order', type: 'action', tool: 'look' },
      { id: 'all', type: 'each', over: 'stm.order.lines', as: 'line' },
      { id: 'price', type: 'action', tool: 'look', parent: 'all' },
      { id: 'keep', type: 'set', parent: 'all', values: { seen: ['{{line}}', '{{price}}'] } },
      { id: 'send', type: 'action', tool: 'look' },
    ],
  };
  const shape = new FlowShape(flow);
  const result = (value) => [{ result: value }];
  const replies = {
    order: result({ lines: ['a', 'b'] }),
    'all[0]/price': result(1),
    'all[1]/price': result(2),
    send: result(0),
  };
  const trace = traceOf(untimed(runScript(compileFlow(flow), { replies })));
  const seenBy = (id, data) => {
    const point = { node: shape.node(id), moment: 'entering' };
    const { scope } = valuesAt({ ...NOTHING_PICKED, pinned: new Map(), ...data }, shape, point);
    return { ...Object.fromEntries(scope.stm), previous: scope.previous };
  };

  test("a step in a For each sees the chosen item's work, and the step after it none", () => {
    const order = { lines: ['a', 'b'] };
    expect(seenBy('keep', { trace })).toEqual({ order, line: 'a', index: 0, price: 1, previous: 1 });
    expect(seenBy('keep', { trace, items: new Map([['all', 1]]) })).toMatchObject({ line: 'b', price: 2, previous: 2 });
    expect(Object.keys(seenBy('send', { trace }))).toEqual(['order', 'all', 'previous']);
  });

  test('a pin lies over the run, and gives a body its items with no run at all', () => {
    const pinned = new Map([['order', { lines: ['z'] }]]);
    expect(seenBy('all', { trace, pinned }).previous).toEqual({ lines: ['z'] });
    for (const data of [{ trace, pinned }, { pinned }])
      expect(seenBy('price', data)).toMatchObject({ line: 'z', previous: 'z' });
    expect(seenBy('order', { trace, pinned })).toEqual({});
  });

  test('a pin on a branch that the run passed by is not seen where the branches meet', () => {
    const action = { type: 'action', tool: 'look' };
    const forked = sketch(
      { go: action, side: action, meet: action },
      { 'go>side': 'false', 'side>meet': null, 'go>meet': null },
    );
    const data = {
      ...NOTHING_PICKED,
      trace: traceOf(untimed(runScript(compileFlow(forked), { replies: { go: result(1), meet: result(2) } }))),
      pinned: new Map([['side', 'x']]),
    };
    const forkedShape = new FlowShape(forked);
    const { scope } = valuesAt(data, forkedShape, { node: forkedShape.node('meet'), moment: 'entering' });
    expect([...scope.stm.keys()]).toEqual(['go']);
  });
});
