import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking } from '../testing/sketch.ts';
import { proveFlow } from './prove-flow.ts';

const search = { type: 'search' as const, knowledge: ['policies'], query: 'refunds' };

test("a search's passages are typed, and it needs a base", () => {
  const rulesFor = (when: string, step = search) => lintFlow(checking(when, step)).map(({ rule }) => rule);
  expect(rulesFor('stm.a.passages[0].page > 1')).toEqual([]);
  expect(rulesFor('stm.a.passages[0].pgae > 1')).toEqual(['unknown-key']);
  expect(rulesFor('len(stm.a.passages) > 0', { ...search, knowledge: [] })).toEqual(['unfinished']);
});

test('the analyser knows that a search always gives passages, and not always a notice', () => {
  const prove = (when: string) => proveFlow(checking(when, search));
  expect(prove('exists(stm.a.passages)')).toMatchObject({ problems: [{ rule: 'always-true' }], notProved: [] });
  expect(prove('exists(stm.a.notice)')).toMatchObject({ problems: [], notProved: [] });
});
