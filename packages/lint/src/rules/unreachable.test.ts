import { applyEdits } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const lost = (flow) => found('unreachable', flow).map(({ at }) => at);

test('every step that no start leads to is named', () => {
  expect(lost(sketch({ a: {}, b: {}, c: {}, d: {} }, { 'a>b': null, 'c>d': null, 'd>c': null }))).toEqual(['c', 'd']);
});

test('each trigger is a start, and with one the first step is not', () => {
  const trigger = { type: 'trigger' };
  expect(
    lost(sketch({ a: { type: 'join' }, t: trigger, u: trigger, b: {}, c: {} }, { 't>b': null, 'u>c': null })),
  ).toEqual(['a']);
});

test('a hand-off leads only the way that it is allowed', () => {
  const team = (routing) => sketch({ a: { type: 'subagent' }, b: { type: 'subagent' } }, { 'a>b': { routing } });
  expect(lost(team({ delegate: true }))).toEqual([]);
  expect(lost(team({ transferBack: true }))).toEqual(['b']);
});

test('the head of a line in front of the start can be made the start, with or without a trigger', () => {
  const steps = { a: {}, middle: {}, head: {}, stray: {} };
  const wires = { 'head>middle': null, 'middle>a': null };
  for (const flow of [sketch(steps, wires), sketch({ t: { type: 'trigger' }, ...steps }, { 't>a': null, ...wires })]) {
    const offers = found('unreachable', flow).filter(({ fixes }) => fixes);
    expect(offers).toMatchObject([{ at: 'head', fixes: [{ label: 'Start here' }] }]);
    expect(lost(applyEdits(flow, offers[0].fixes[0].edits))).toEqual(['stray']);
  }
});
