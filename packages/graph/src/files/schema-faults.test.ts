import { expect, test } from 'vitest';
import { z } from 'zod';
import { readFlow, readScript } from './read.ts';
import { describeSchemaFault } from './schema-faults.ts';

test.each([
  [z.array(z.string()).max(2), ['a', 'b', 'c'], 'It should hold at most 2 items'],
  [z.string().max(3), 'four', 'It should hold at most 3 characters'],
  [z.string().min(1), '', 'It must not be empty'],
  [z.number().positive(), 0, 'It should be over 0'],
  [z.int().max(10_000), 10_001, 'It should be at most 10,000'],
  [z.int(), 1.5, 'It should be a whole number, but is 1.5'],
  [z.coerce.number(), 'soon', 'It should be a number'],
  [z.string(), null, 'This is empty. It should be text'],
  [z.url(), 'example', 'It should be a URL, such as https://example.com'],
  [z.string().regex(/^\d+$/), 'a', 'It holds characters that are not allowed'],
  [z.strictObject({}), { arguments: 1 }, 'There is no field "arguments"'],
  [z.union([z.string(), z.number()]), [], 'It should be text or a number, but is a list'],
  [z.union([z.string(), z.object({ a: z.boolean() })]), { a: 1 }, 'a: It should be true or false, but is a number'],
  [z.record(z.string().max(1), z.number()), { ab: 1 }, 'It should hold at most 1 character'],
  [z.string().refine(() => false), 'a', 'It is not allowed here'],
  [z.string().min(1, 'Enter a name'), '', 'Enter a name'],
])('a fault is told in plain words: %#', (schema, value, message) => {
  expect(schema.safeParse(value, { error: describeSchemaFault }).error?.issues[0]?.message).toBe(message);
});

test('a file’s faults are told in the same words', () => {
  const flow = (rest) => () => readFlow(`formatVersion: 1\nname: A\n${rest}`);
  expect(flow('steps: []\nsettings: { maxLoopSteps: -1 }')).toThrow('maxLoopSteps: It should be at least 0.');
  expect(flow('steps: [{ id: a, type: review, path: [5] }]')).toThrow('It should be an object, but is a number.');
  expect(() => readScript('reviews: { ask: yes }')).toThrow('It should be one of approved, denied, timeout');
});
