import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const sending = (text) =>
  found(
    'literal-braces',
    sketch(
      { a: { type: 'set', values: { n: 1 } }, send: { type: 'action', args: { text } } },
      {},
      { inputs: { name: { type: 'text' } } },
    ),
  );

test('it points at the braces, and says what is sent', () => {
  expect(sending('Page {{n + 1}}')).toMatchObject([
    {
      at: 'send',
      place: ['args', 'text'],
      range: { start: 5, end: 14 },
      message: expect.stringContaining('"{{n + 1}}" is no placeholder, so it is sent as it is'),
    },
  ]);
});

test.each(['{{ input.name | upper }}', '{{len(stm.n)}}', '{{#if n}}', '{{name or "you"}}', '{{2*n-1}}', '{{n.}}'])(
  '%s reads a known key',
  (text) => expect(sending(text)).toHaveLength(1),
);

test.each(['{{n}}', '{{ n? }}', '{"a":{{n}}}', '{{no path here}}', '{{"n": 1}}', '{{other.n + 1}}', '{{ n'])(
  '%s is left alone',
  (text) => expect(sending(text)).toEqual([]),
);
