import { expect, test } from 'vitest';
import { sketch } from '../testing/sketch.ts';
import { previousOf, readableKeys } from '../values/readable.ts';
import { isSeenFrom, namesFor, withoutItems } from './item-ids.ts';
import { FlowShape, startsOf } from './shape.ts';

const lines = { type: 'list', items: { type: 'object', fields: { qty: { type: 'number' } } } };
const flow = sketch(
  {
    b: { parent: 'all' },
    rate: {},
    all: { type: 'each', over: 'input.orders', as: 'order' },
    inner: { type: 'each', parent: 'all', over: 'stm.order.lines' },
    x: { parent: 'inner' },
    y: { parent: 'inner' },
    after: {},
  },
  { 'y>x': null },
  { inputs: { orders: { type: 'list', items: { type: 'object', fields: { lines } } } } },
);
const shape = new FlowShape(flow);
const idsOf = (nodes) => nodes.map(({ step }) => step.id);
const keysAt = (id, moment = 'entering') => readableKeys(shape, { node: shape.node(id), moment });

test('each level is wired or not by itself, and starts at its own first step', () => {
  expect(startsOf(flow).map(({ id }) => id)).toEqual(['rate']);
  expect([shape.unwired, shape.node('all').body.unwired, shape.node('inner').body.unwired]).toEqual([
    true,
    true,
    false,
  ]);
  expect(idsOf(shape.nodes.filter(({ reachable }) => !reachable))).toEqual(['y']);
  expect(shape.node('b').rank).toBeGreaterThan(shape.node('all').rank);
});

test('a body sees what its For each sees and its items, and nothing sees in but `collect`', () => {
  const names = (...at) =>
    keysAt(...at)
      .map(({ key }) => key)
      .sort();
  expect(names('x')).toEqual(['b', 'index', 'item', 'order', 'rate', 'y']);
  expect(names('all', 'collecting')).toEqual(['b', 'index', 'inner', 'order', 'rate']);
  expect(names('after')).toEqual(['all', 'rate']);
});

test('an item has the fields that its list declares, and is the first `previous`', () => {
  expect(keysAt('x').find(({ key }) => key === 'item').fields).toEqual(lines.items.fields);
  expect(previousOf(flow, { node: shape.node('b'), moment: 'entering' }, shape).fields).toEqual({ lines });
});

test('a parent that is missing, is no For each or leads round in a circle counts for nothing', () => {
  const each = (parent) => ({ type: 'each', parent });
  const broken = sketch({
    in: { parent: 'p' },
    p: each('q'),
    q: each('p'),
    own: each('own'),
    lost: { parent: 'gone' },
    z: { parent: 'in' },
  });
  expect(idsOf(new FlowShape(broken).top)).toEqual(['p', 'q', 'own', 'lost', 'z']);
});

test('a run names a step by its items', () => {
  expect(withoutItems('call/all[2]/inner[10]/x')).toBe('call/x');
  expect(namesFor('a[1]/b[2]/x')).toEqual(['a[1]/b[2]/x', 'a[1]/b/x', 'a/b[2]/x', 'a/b/x', 'x']);
  const ids = ['a', 'a[1]/x', 'a[1]/b[0]/y', 'c[4]/z', 'a[12]/x', 'a[0]/x'];
  expect(ids.filter((id) => isSeenFrom('a[1]/', id))).toEqual(ids.slice(0, 4));
});
