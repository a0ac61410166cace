import { expect, test } from 'vitest';
import { printPath } from '../syntax/path.ts';
import { contextAt } from './cursor.ts';

test.each([
  ['|', 'value', '', undefined],
  ['stm.|', 'value', 'stm.', undefined],
  ['not stm.ve|rdict', 'value', 'stm.verdict', undefined],
  ['len(in|)', 'value', 'in', undefined],
  ['stm.a |', 'operator', '', undefined],
  ['stm.a not i|', 'operator', 'i', undefined],
  ['stm.a == |', 'value', '', 'stm.a'],
  ["stm.a == 'p| or stm.b", 'text', "'p", 'stm.a'],
  ["stm.a and '##|' in stm.b", 'text', "'##'", 'stm.b'],
])('at the bar in %s, completion expects %s', (marked, expects, replaced, against) => {
  const source = marked.replace('|', '');
  const context = contextAt(source, marked.indexOf('|'));
  expect(context.expects).toBe(expects);
  expect(source.slice(context.range.start, context.range.end)).toBe(replaced);
  expect(context.against && printPath(context.against)).toBe(against);
});
