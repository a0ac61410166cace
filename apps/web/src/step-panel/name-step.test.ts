import { applyEdits, emptyFlow, writesOf } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { nameStep } from './name-step.ts';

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

test('a key stays when it was chosen, is read, or is one of a Set’s values', () => {
  expect(keyAfterTyping(['Sort'], { ...TASK, output: 'urgency' })).toBe('urgency');
  expect(keyAfterTyping(['Sort'], TASK, [{ id: 'next', type: 'task', instructions: '{{task_2}}' }])).toBe('task_2');
  expect(keyAfterTyping(['Sort'], { id: 'limit', type: 'set', values: { limit: 1 } })).toBe('limit');
});
