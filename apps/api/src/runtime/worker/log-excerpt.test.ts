import { expect, test } from 'vitest';
import { LogExcerpt } from './log-excerpt.ts';

function afterItems(count, keepsItems = false) {
  const excerpt = Object.assign(new LogExcerpt(), { keepsItems });
  for (let index = 0; index < count; index++) {
    const call = { id: `call ${index}`, kind: 'tool', step: `all[${index}]/send` };
    excerpt.add({ type: 'item-started', step: 'all', index, item: index });
    excerpt.add({ type: 'call-made', call });
    excerpt.add({ type: 'policy-asked', call: call.id }, call);
    excerpt.add({ type: 'call-answered', call: call.id, answer: { result: 'x'.repeat(10_000) } }, call);
    excerpt.add({ type: 'item-finished', step: 'all', index, status: 'left-out' });
  }
  return excerpt;
}

test('of an item that has ended, only its ending and what it asked of others are kept', () => {
  const { events, bytes } = afterItems(100);
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(['policy-asked', 'item-finished']));
  expect(bytes).toBeLessThan(100 * 500);
});

test('a request keeps all of its items, for its audit entry', () => {
  expect(afterItems(3, true).events).toHaveLength(15);
});
