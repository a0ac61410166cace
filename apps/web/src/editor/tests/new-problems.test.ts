import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { newProblems } from './new-problems.ts';

const saying = (message: string, name = 'Goodbye'): Flow => ({
  formatVersion: 1,
  name: 'Flow',
  steps: [{ id: 'end', type: 'end', name, message }],
});
const messagesOf = (before: Flow | undefined, after: Flow) => newProblems(before, after).map(({ message }) => message);

test('with no live version every problem is new', () => {
  expect(messagesOf(undefined, saying('{{first}}'))).toEqual([expect.stringContaining('first')]);
});

test('a problem that was there is not new, even if its step is renamed', () => {
  expect(messagesOf(saying('{{first}}'), saying('Well, {{first}}', 'Farewell'))).toEqual([]);
});

test('a second problem in the same field is new, wherever it stands', () => {
  expect(messagesOf(saying('{{first}}'), saying('{{second}} {{first}}'))).toEqual([expect.stringContaining('second')]);
});

test('a problem that replaces another in the same field is new', () => {
  expect(messagesOf(saying('{{first}}'), saying('{{second}}'))).toEqual([expect.stringContaining('second')]);
});

test('a dismissed problem is not listed', () => {
  const dismissed = [{ rule: 'unknown-key', at: 'end', reason: 'Meant' }];
  expect(messagesOf(undefined, { ...saying('{{first}}'), dismissed })).toEqual([]);
});
