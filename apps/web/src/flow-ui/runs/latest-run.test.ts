import { expect, test } from 'vitest';
import { NOTHING_PICKED, withTrace } from './latest-run.ts';
import { traceOf } from './trace.ts';

const pausedAt = (id) => ({ ...traceOf([]), pausedAt: id });

test('a pause in a For each brings up that item, and then leaves the choice alone', () => {
  const paused = pausedAt('orders[2]/lines[1]/check');
  const { items } = withTrace({ ...NOTHING_PICKED, latest: pausedAt(undefined) }, paused);
  expect(Object.fromEntries(items)).toEqual({ orders: 2, lines: 1 });
  expect(withTrace({ ...NOTHING_PICKED, latest: paused }, { ...paused })).not.toHaveProperty('items');
});
