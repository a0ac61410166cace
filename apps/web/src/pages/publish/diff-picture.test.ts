import { diffFlows, type Flow, type Step } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { lightingOfChanges, withRemoved } from './diff-picture.ts';

const join = (id: string, y: number): Step => ({ id, type: 'join', position: { x: 0, y } });
const flowOf = (first: Step, second: Step): Flow => ({
  formatVersion: 1,
  name: 'Flow',
  steps: [first, second],
  connections: [{ id: `to_${second.id}`, from: first.id, to: second.id }],
});

test('a replaced step is drawn too, clear of the one in its place, and a moved one is not lit', () => {
  const [before, after] = [flowOf(join('a', 0), join('old', 200)), flowOf(join('a', 16), join('new', 200))];
  const { steps, connections } = withRemoved(before, after);
  expect(steps.map(({ id, position }) => [id, position?.y])).toEqual([
    ['a', 16],
    ['old', undefined],
    ['new', 200],
  ]);
  expect(connections?.map(({ id }) => id)).toEqual(['to_new', 'to_old']);
  const tones = [...lightingOfChanges(diffFlows(before, after)).lights].map(([id, { tone }]) => [id, tone]);
  expect(Object.fromEntries(tones)).toEqual({ old: 'removed', to_old: 'removed', new: 'added', to_new: 'added' });
});
