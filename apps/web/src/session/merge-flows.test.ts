import { applyEdits, checkFlow, type Edit } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { mergeFlows } from './merge-flows.ts';

const BASE = sketch({ a: {}, b: {}, c: {} }, { 'a>b': 'true', 'a>c': 'false' });

const merged = (mine: Edit[], theirs: Edit[]) =>
  checkFlow(mergeFlows(BASE, applyEdits(BASE, mine), applyEdits(BASE, theirs)));
const named = (id: string, value: string): Edit => ({ type: 'change', id, place: ['name'], value });
const added = (name: string): Edit => ({ type: 'addStep', step: { id: 'end', type: 'end', name } });

test('keeps both sides’ edits, removals and my order', () => {
  const flow = merged(
    [named('a', 'Mine'), { type: 'reorder', id: 'a>c', before: 'a>b' }],
    [named('b', 'Theirs'), added('New')],
  );
  expect(flow.steps.map(({ name }) => name)).toEqual(['Mine', 'Theirs', BASE.steps[2].name, 'New']);
  expect(flow.connections?.map(({ id }) => id)).toEqual(['a>c', 'a>b']);
  expect(merged([{ type: 'remove', ids: ['c'] }], [named('a', 'Theirs')]).steps).toMatchObject([
    { name: 'Theirs' },
    { id: 'b' },
  ]);
});

test('keeps a step that I edited and they deleted, and two that were added under one id', () => {
  expect(merged([named('c', 'Mine')], [{ type: 'remove', ids: ['c'] }]).steps[2]).toMatchObject({ name: 'Mine' });
  expect(merged([added('Mine')], [added('Theirs')]).steps.slice(3)).toMatchObject([
    { id: 'end_2', name: 'Theirs' },
    { id: 'end', name: 'Mine' },
  ]);
});

test('takes one whole condition where both changed it', () => {
  const when = (value: unknown): Edit => ({ type: 'change', id: 'a>b', place: ['when'], value });
  expect(merged([when({ question: 'Sure?' })], [when({ expression: 'false' })]).connections?.[0].when).toEqual({
    question: 'Sure?',
  });
});
