import { expect, test } from 'vitest';
import { FlowShape, startsOf } from '../shape/shape.ts';
import { sketch } from '../testing/sketch.ts';
import { applyEdits } from './apply.ts';
import { startAt } from './start.ts';

const TRIGGER = { type: 'trigger' };
const startWithout = (flow, ...ids) => startsOf(applyEdits(flow, [{ type: 'remove', ids }])).map(({ id }) => id);

function editsToStartAt(flow, id) {
  const shape = new FlowShape(flow);
  return startAt(shape, shape.node(id));
}

test('a deleted start hands over to the step that ran after it, and not to the next in the document', () => {
  const wires = { 'a>last': null, 'a>b': null, 'b>c': null, 'c>last': null, 'last>b': 'stm.last' };
  const steps = { stray: {}, last: {}, c: {}, b: {} };
  const { 'a>last': _shortcut, ...line } = wires;
  const { 'last>b': _loop, ...forked } = wires;
  expect(startWithout(sketch({ a: {}, ...steps }, line), 'a')).toEqual(['b']);
  expect(startWithout(sketch({ a: {}, ...steps }, forked), 'a')).toEqual(['b']);
  expect(startWithout(sketch({ a: {}, ...steps }, line), 'a', 'b')).toEqual(['c']);
  expect(startWithout(sketch({ ...steps, a: TRIGGER }, line), 'a')).toEqual(['b']);
});

test('deleting any other step leaves the order as it was', () => {
  const flow = sketch({ a: {}, c: {}, b: {}, d: {} }, { 'a>b': null, 'b>c': null, 'c>d': null });
  expect(applyEdits(flow, [{ type: 'remove', ids: ['d'] }]).steps).toEqual(flow.steps.slice(0, 3));
});

test('triggers are led to a new start together, and not at all where they go different ways', () => {
  const steps = { t: TRIGGER, u: TRIGGER, a: {}, b: {}, front: {} };
  const together = sketch(steps, { 't>a': 'input.n > 1', 'u>a': null, 'front>a': null });
  expect(applyEdits(together, editsToStartAt(together, 'front')).connections).toMatchObject([
    { to: 'front', when: { expression: 'input.n > 1' } },
    { to: 'front' },
    { to: 'a' },
  ]);
  expect(editsToStartAt(together, 'a')).toEqual([]);
  expect(editsToStartAt(sketch(steps, { 't>a': null, 'u>b': null, 'front>a': null }), 'front')).toEqual([]);
});
