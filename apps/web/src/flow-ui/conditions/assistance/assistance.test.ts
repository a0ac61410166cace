import { FlowShape } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { readablesAt } from '../values/readables.ts';
import { completionsAt } from './completions.ts';
import { hoverAt } from './hovers.ts';
import { insertInto } from './insertion.ts';

const flow = {
  inputs: { tier: { type: 'text', options: ['free', 'pro'] } },
  steps: [
    { id: 'score', type: 'task', name: 'Score', output: 'risk', markers: ['##HIGH##'] },
    { id: 'review', type: 'task', fields: { grade: { type: 'number' } } },
    { id: 'beside', type: 'task' },
    { id: 'later', type: 'task' },
  ],
  connections: [
    { id: 'a', from: 'score', to: 'review' },
    { id: 'b', from: 'score', to: 'beside' },
    { id: 'c', from: 'review', to: 'later' },
  ],
};
const readables = readablesAt(flow, new FlowShape(flow), { id: 'c', place: ['when'] });
const offered = (source) => completionsAt(source, source.length, readables).items.map(({ text }) => text);

test('only what is written upstream is offered, nearest first', () => {
  expect(offered('').filter((text) => text.startsWith('stm'))).toEqual(['stm.review', 'stm.review.grade', 'stm.risk']);
});

test('completion follows what can stand at the cursor', () => {
  expect(offered("'")).toEqual(["'##HIGH##' in stm.risk"]);
  expect(offered('input.tier ')).toContain('not in');
  expect(offered('input.tier == ').slice(0, 2)).toEqual(["'free'", "'pro'"]);
});

test('a hover gives the type, the writer and the value met', () => {
  expect(hoverAt('stm.risk', 5, readables, { stm: new Map([['risk', 'Bad']]) }).lines).toEqual([
    'stm.risk: marked text, from Score',
    'Holds exactly one of ##HIGH##',
    'Now: "Bad"',
  ]);
});

test.each([
  ['|', { text: 'stm.a' }, 'stm.a|'],
  ['len(|) > 1', { text: 'stm.a' }, 'len(stm.a|) > 1'],
  ['1 <|', { text: 'len()', back: 1 }, '1 < len(|)'],
  ["'a' in stm.k|", { text: "'b' in stm.k", whole: true }, "'a' in stm.k or 'b' in stm.k|"],
  ['stm.a and|', { text: "'b' in stm.k", whole: true }, "stm.a and 'b' in stm.k|"],
])('a chip goes into %s at the cursor', (before, insertion, after) => {
  const at = before.indexOf('|');
  const { source, cursor } = insertInto(before.replace('|', ''), { start: at, end: at }, insertion);
  expect(`${source.slice(0, cursor)}|${source.slice(cursor)}`).toBe(after);
});
