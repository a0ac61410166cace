import { applyEdits, emptyFlow, writesOf } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { nameNewStep, nameStep } from './name-step.ts';

const TASK = { id: 'task_2', name: 'Task 2', type: 'task' };

function keyAfterTyping(names, step = TASK, others = []) {
  let flow = { ...emptyFlow('Flow'), steps: [step, ...others] };
  for (const name of names) flow = applyEdits(flow, nameStep(flow, flow.steps[0], name));
  expect(flow.steps[0].name).toBe(names.at(-1));
  return writesOf(flow.steps[0])[0].key;
}

test('a new step’s key follows its name, also through an empty field and past a key that is taken', () => {
  const names = [undefined, 'S', 'Sort', 'Sort it'];
  const others = [{ id: 'sort', type: 'task' }];
  expect(keyAfterTyping(names.slice(0, 3), TASK, others)).toBe('sort_2');
  expect(keyAfterTyping(names, TASK, others)).toBe('sort_it');
});

test('a long name gives its first words, and the key goes on following it', () => {
  const long = 'Check the refund history of the customer';
  expect(keyAfterTyping([long])).toBe('check_the_refund_history');
  expect(keyAfterTyping([long, 'Check'])).toBe('check');
});

test('a key stays when it was chosen, is read, or is one of a Set’s values', () => {
  expect(keyAfterTyping(['Sort'], { ...TASK, output: 'urgency' })).toBe('urgency');
  expect(keyAfterTyping(['Sort'], TASK, [{ id: 'next', type: 'task', instructions: '{{task_2}}' }])).toBe('task_2');
  expect(keyAfterTyping(['Sort'], { id: 'limit', type: 'set', values: { limit: 1 } })).toBe('limit');
});

test('a step that was never saved takes its id from its name, and its connections and readers follow', () => {
  const flowWith = (id, name) => ({
    ...emptyFlow('Flow'),
    steps: [
      { id, name, type: 'task' },
      { id: 'next', type: 'task', instructions: `{{${id}}} {{s}}` },
    ],
    connections: [{ id: `${id}_to_next`, from: id, to: 'next', when: { expression: `stm.${id} == 'a'` } }],
    dismissed: [{ rule: 'prose-check', at: `${id}_to_next`, reason: 'Fine' }],
  });
  let flow = flowWith('task_2', 'Task 2');
  for (const name of [undefined, 'S', 'Next', 'Sort'])
    flow = applyEdits(flow, nameNewStep(flow, flow.steps[0], name).edits);
  expect(flow).toEqual(flowWith('sort', 'Sort'));
});
