import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allot } from './allot.ts';

const line = (share: string, rest: object = {}) => ({
  share,
  goesFirst: false,
  held: 0,
  waiting: 100,
  since: 0,
  ...rest,
});
const given = (total: number, ...lines) => lines.map((each) => allot(lines, total).get(each) ?? 0);

test('one flow leaves places for people, and for flows that have few', () => {
  expect(given(50, line('flood'))).toEqual([35]);
  expect(given(50, line('flood', { held: 35 }), line('other'))).toEqual([0, 3]);
  expect(given(50, line('flood', { held: 35 }), line('chat', { goesFirst: true }))).toEqual([0, 10]);
  const busyChat = line('chat', { goesFirst: true, held: 15 });
  expect(given(16, busyChat, line('policy', { goesFirst: true }))).toEqual([0, 1]);
});

test('people go first, and flows share the rest evenly', () => {
  expect(given(50, line('a'), line('b'), line('chat', { goesFirst: true, waiting: 5 }))).toEqual([15, 15, 5]);
  expect(given(50, line('a', { held: 25 }), line('b'))).toEqual([0, 10]);
  expect(given(1, line('a', { since: 2 }), line('b', { since: 1 }))).toEqual([0, 1]);
});

test("a flow's own limit counts what it holds in every process", () => {
  expect(given(50, line('a', { limit: 3 }), line('a', { limit: 3, held: 2, waiting: 0 }))).toEqual([1, 0]);
});

test('no more is given than there is or is asked for, and something is given when nothing is at work', () => {
  const waiting = fc.record({
    share: fc.constantFrom('a', 'b', 'c'),
    goesFirst: fc.boolean(),
    waiting: fc.integer({ min: 1, max: 40 }),
  });
  const property = fc.property(fc.integer({ min: 1, max: 60 }), fc.array(waiting, { minLength: 1 }), (total, asked) => {
    const counts = given(total, ...asked.map((each) => line(each.share, each)));
    const sum = counts.reduce((a, b) => a + b);
    return sum > 0 && sum <= total && counts.every((count, place) => count <= asked[place].waiting);
  });
  fc.assert(property, { seed: 1 });
});
