import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const writer = { output: 'k' };
const join = { type: 'join' };
const condition = (expression) => ({ type: 'condition', when: { expression } });
const fork = (top, left, right) => sketch({ top, l: writer, r: writer }, { 'top>r': right, 'top>l': left });
const [yes, no] = [{ exit: 'yes' }, { exit: 'no' }];

test.each([
  ['always', fork({}, null, null)],
  ['ranges that overlap', fork({}, 'input.n > 1', 'input.n < 2')],
  ['two words of one reply', fork({}, "'a' in stm.top", "'b' in stm.top")],
  ['checks of different values', fork({}, 'input.a', 'not input.b')],
  ['one exit', fork(condition('input.x'), yes, yes)],
  [
    'a fork further up',
    sketch({ top: {}, j: join, l: writer, r: writer }, { 'top>j': null, 'j>l': null, 'top>r': null }),
  ],
])('writers behind %s conflict, at the later one', (_, flow) => {
  expect(found('write-conflict', flow)).toMatchObject([{ at: 'r', message: expect.stringContaining('stm.k') }]);
});

test.each([
  ['in a line', sketch({ l: writer, r: writer })],
  ['on Yes and No', fork(condition('input.x'), yes, no)],
  ['at a route', fork({ type: 'route' }, null, null)],
  ['in ranges that part', fork({}, 'input.n < 2', 'input.n >= 2')],
  ['on two markers', fork({ markers: ['##A##', '##B##'] }, "'##A##' in stm.top", "'##B##' in stm.top")],
  ['on success and failure', fork({}, { when: { result: 'success' } }, { when: { result: 'failure' } })],
  [
    'behind two triggers',
    sketch(
      { t: { type: 'trigger' }, u: { type: 'trigger' }, l: writer, r: writer, j: join },
      { 't>l': null, 'u>r': null },
    ),
  ],
  [
    'on Yes and No after branches have met',
    sketch(
      { top: {}, j: join, c: condition('input.x'), l: writer, r: writer },
      { 'top>j': null, 'j>c': null, 'top>c': null, 'c>l': yes, 'c>r': no },
    ),
  ],
  [
    'behind opposite Condition steps',
    sketch(
      { top: {}, c: condition('input.n > 1'), d: condition('input.n <= 1'), l: writer, r: writer },
      { 'top>c': null, 'top>d': null, 'c>l': yes, 'd>r': yes },
    ),
  ],
])('writers %s never run together', (_, flow) => {
  expect(found('write-conflict', flow)).toEqual([]);
});
