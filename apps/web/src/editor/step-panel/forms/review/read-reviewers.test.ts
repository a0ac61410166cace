import { expect, test } from 'vitest';
import { readReviewers } from './read-reviewers.ts';

const people = [
  { name: 'Finance desk', email: 'finance@example.com' },
  { name: 'Joanna Annesley', email: 'joanna@example.com' },
  { name: 'Support desk', email: 'help@example.com' },
];

test.each([
  ['a@example.com, B@example.com', ['a@example.com', 'b@example.com']],
  ['"Desk, Finance" <finance@example.com>; Support <help@example.com>', ['finance@example.com', 'help@example.com']],
  ['support, Finance', ['help@example.com', 'finance@example.com']],
  ['Ann', ['Ann']],
  ['joanna  annesley; help', ['joanna@example.com', 'help@example.com']],
  ['desk', ['desk']],
  ['', []],
])('%j names %j', (line, reviewers) => {
  expect(readReviewers(line, people)).toEqual(reviewers);
});
