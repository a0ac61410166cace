import { expect, test } from 'vitest';
import { spokenParts } from './spoken-text.ts';

test.each([
  ['# Refunds\nSee **[the terms](https://example.com/terms)** &amp; `faq`.', 'Refunds\nSee the terms & faq.'],
  ['2*3*4 is *24*', '2×3×4 is 24'],
  ['- one\n- two', 'one\ntwo'],
  ['| Plan | Price |\n| - | - |\n| Basic | $5 |', 'Plan, Price\nBasic, $5'],
  ['It costs ~~$9~~ $5, or 2 * 3 in ~4 days', 'It costs  $5, or 2 * 3 in ~4 days'],
  ['![A map](https://example.com/map.png)', 'A map'],
])('%j is read as its words', (markdown, words) => expect(spokenParts(markdown)).toEqual([words]));

test('a reply with no words has no parts', () => expect(spokenParts('---')).toEqual([]));

test.each([
  ['sentences', 'This is one sentence. '.repeat(150), /\.$/],
  ['Japanese', 'これは文です。'.repeat(400), /。$/],
  ['one sentence', 'word '.repeat(700), /word$/],
  ['one word', `a${'𐐀'.repeat(1500)}`, /𐐀$/u],
])('a long reply of %s is cut at boundaries, and nothing is lost', (_, text, ending) => {
  const parts = spokenParts(text);
  expect(parts.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  for (const part of parts) expect([part.length <= 1000, ending.test(part)]).toEqual([true, true]);
});

test('what nests thousands deep is passed over', () => {
  expect(spokenParts(`Hello\n\n${'- '.repeat(3900)}deep`)).toEqual(['Hello']);
});
