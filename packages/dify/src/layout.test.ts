import { expect, test } from 'vitest';
import { moveApart } from './layout.ts';

test('what would lie on a card or a frame moves down, and the rest stays', () => {
  const at = (id, x, y, parent) => ({ id, type: 'join', parent, position: { x, y } });
  const steps = [at('each', 0, 0), at('start', 32, 104, 'each'), at('first', 140, 104, 'each'), at('far', 900, 50)];
  const note = { id: 'note', text: 'A', position: { x: 300, y: 250 } };
  moveApart(steps, [note]);
  expect([...steps, note].map(({ position }) => position.y)).toEqual([0, 104, 200, 50, 328]);
});
