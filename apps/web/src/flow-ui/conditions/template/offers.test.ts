import { FlowShape } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { readablesAt } from '../values/readables.ts';
import { formulasIn } from './formula-ranges.ts';
import { formulaOffers } from './offers.ts';

const flow = {
  inputs: { lines: { type: 'list', items: { type: 'object', fields: { qty: { type: 'number' } } } } },
  steps: [{ id: 'keep', type: 'set' }],
};
const readables = readablesAt(flow, new FlowShape(flow), { id: 'keep', place: ['values'] });

test.each([
  ['Due {{= dateA|', 'Due {{= dateAdd(|)'],
  ['{{= no| }}', '{{= now()| }}'],
  ['{{= rou|(1) }}', '{{= round|(1) }}'],
  ['{{a}} {{= 2 * lines| }} b', '{{a}} {{= 2 * input.lines| }} b'],
  ['{{= [l.| for l in input.lines] }}', '{{= [l.qty| for l in input.lines] }}'],
  ['{{= [l.qty f|', '{{= [l.qty for|'],
  ['{{= [1 for l|', undefined],
  ['{{= 1 + |', undefined],
  ['{{= input.lines[0].qty|', undefined],
])('the first offer in %s makes %s', (marked, after) => {
  const [text, cursor] = [marked.replace('|', ''), marked.indexOf('|')];
  const [offer] = formulaOffers(text, formulasIn(text)[0], cursor, readables, false);
  const split = offer && offer.text.length - offer.back;
  const { start, end } = offer?.range ?? {};
  expect(
    offer && `${text.slice(0, start)}${offer.text.slice(0, split)}|${offer.text.slice(split)}${text.slice(end)}`,
  ).toBe(after);
});
