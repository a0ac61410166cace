import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hidingMarks, marksIn, withoutMarks } from './marks.ts';

const WRITTEN = [
  ['Within 30 days [cite:a].', 'Within 30 days.', 'a'],
  ['One.[cite:a][cite:b] Two [cite:a], [cite:c].', 'One. Two.', 'a b c'],
  ['One [Cite: A, b; cite:c] and two ([cite:d]).', 'One and two.', 'a b c d'],
  ['One【cite:a】 two [^cite:b] three [[cite:c]].', 'One two three.', 'a b c'],
  ['Cut off [cite:3f', 'Cut off', '3f'],
  ['Never closed [cite:a and on\nwe go.', 'Never closed and on\nwe go.', 'a'],
  ['See [1], [citation], a[i] and [the city](https://example.com) (here).', undefined, ''],
] as const;

test.each([
  ...WRITTEN,
  ['Days:\n30 [cite:a].', 'Days:\n30.', 'a'],
  ['Yes.\n\nSources: [cite:a], [cite:b]', 'Yes.', 'a b'],
  ['Yes.\n\n**Sources:**\n- [cite:a]\n- [cite:b]\n', 'Yes.', 'a b'],
])('reads %j', (written, shown, ids) => {
  expect(withoutMarks(written)).toBe(shown ?? written);
  expect(
    marksIn(written)
      .map((mark) => mark.slice('[cite:'.length, -1))
      .join(' '),
  ).toBe(ids);
});

function watch(): { write: (text: string, offset: number) => void; seen: string[] } {
  const seen = [''];
  return { write: hidingMarks((text, offset) => seen.push(seen.at(-1)?.slice(0, offset) + text)), seen };
}

test('however a reply is cut into pieces, only the start of its final text is ever shown', () => {
  const replies = fc.array(fc.constantFrom(...WRITTEN.map(([written]) => written)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(replies, fc.infiniteStream(fc.integer({ min: 1, max: 9 })), (parts, sizes) => {
      const reply = `${parts.join('\n')}\nThe end.`;
      const { write, seen } = watch();
      for (let at = 0, size = 0; at < reply.length; at += size) {
        size = sizes.next().value;
        write(reply.slice(at, at + size), at);
      }
      const final = withoutMarks(reply);
      expect(seen.filter((text) => !final.startsWith(text))).toEqual([]);
      expect(seen.at(-1)).toBe(final);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a reply that starts again replaces what was shown', () => {
  const { write, seen } = watch();
  write('First [cite:a] try [ci', 0);
  write('Second [cite:b].', 0);
  expect(seen).toEqual(['', 'First try', 'Second.']);
});
