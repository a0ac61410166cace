import { expect, test } from 'vitest';
import { changeBetween, mergeTexts, positionAfter } from './text-change.ts';

test.each([
  ['Say |hello', 'Now: Say hello', 'Now: Say |hello'],
  ['Say |hello', 'Say hello twice', 'Say |hello twice'],
  ['Say hello|', 'Say hello twice', 'Say hello| twice'],
  ['Say he|llo now', 'Say now', 'Say |now'],
])('a caret at %s stays put when the text becomes %s', (marked, after, expected) => {
  const at = positionAfter(changeBetween(marked.replace('|', ''), after), marked.indexOf('|'));
  expect(`${after.slice(0, at)}|${after.slice(at)}`).toBe(expected);
});

test.each([
  ['Greeter', 'Greeter two', 'My Greeter', 'My Greeter two'],
  ['a b c', 'a c', 'a b c d', 'a c d'],
  ['one', 'one!', 'one!', 'one!'],
  ['😀', '😁', '😂', '😁😂'],
])('%s, changed to %s and to %s, merges to %s', (base, mine, theirs, merged) => {
  expect(mergeTexts(base, mine, theirs)).toBe(merged);
});
