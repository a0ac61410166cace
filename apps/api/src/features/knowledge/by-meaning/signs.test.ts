import { expect, test } from 'vitest';
import { recallOf } from '../../../testing/recall.ts';

test.each([
  { model: 'spreads its texts out', shared: 0.1, dimensions: 392 },
  { model: 'gives all texts much the same direction', shared: 0.9, dimensions: 384 },
])('the shortlist holds the nearest passages, of a large base and of small ones, if a model $model', (model) => {
  expect(recallOf({ ...model, bases: [5000, 300, 20], questions: 18 })).toBeGreaterThan(0.98);
});
