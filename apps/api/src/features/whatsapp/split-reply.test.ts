import { expect, test } from 'vitest';
import { splitReply } from './split-reply.ts';

test.each([
  ['  short ', ['short']],
  [' \n', []],
  ['One two.\n\nThree. Four five', ['One two.', 'Three. Four five']],
  ['One two three. Four five', ['One two three.', 'Four five']],
  ['one two three four five', ['one two three', 'four five']],
  ['x'.repeat(33), ['x'.repeat(16), 'x'.repeat(16), 'x']],
  [`${'x'.repeat(13)}👩‍👩‍👧`, ['x'.repeat(13), '👩‍👩‍👧']],
])('%j is sent as %j', (reply, parts) => {
  expect(splitReply(reply, 16)).toEqual(parts);
});
