import { expect, test } from 'vitest';
import { sketch } from '../testing/sketch.ts';
import { actionsRepeatedBy, returnsOf } from './returns.ts';
import { FlowShape } from './shape.ts';

const [prompt, action] = [{ type: 'prompt' }, { type: 'action' }];

function follow(when, steps, wires) {
  const flow = sketch(
    { ...steps, look: action, tell: prompt, pay: action },
    { 'look>tell': { back: { when } }, 'tell>pay': null, ...wires },
  );
  const shape = new FlowShape(flow);
  return [returnsOf, actionsRepeatedBy].map((find) => find(shape, flow.connections[0]).map(({ step }) => step.id));
}

test('a correction repeats the actions after the prompt, side work too, but not those on its other ways', () => {
  const steps = { open: action, ask: prompt, hold: action, log: action, cancel: action };
  const wires = { 'open>ask': null, 'ask>hold': null, 'ask>cancel': null, 'hold>look': null, 'hold>log': null };
  expect(follow({ question: 'Wrong?' }, steps, wires)).toEqual([['ask'], ['hold', 'log', 'look']]);
  expect(follow({ result: 'failure' }, steps, wires)).toEqual([['look'], []]);
});

test('where a way has no prompt, it may also return to its source', () => {
  const wires = { 'open>ask': null, 'ask>look': null, 'open>look': null };
  expect(follow({ question: 'Wrong?' }, { open: action, ask: prompt }, wires)).toEqual([['ask', 'look'], ['look']]);
});
