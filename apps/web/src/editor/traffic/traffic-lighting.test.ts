import type { Flow } from '@signalbox/graph';
import { expect, test, vi } from 'vitest';
import { lightingOfTraffic, rowsOf } from './traffic-lighting.ts';

const flow: Flow = {
  formatVersion: 1,
  name: 'Flow',
  steps: [{ id: 'check', type: 'condition', when: { expression: 'input.a > 1' } }],
  connections: ['busy', 'shaky', 'idle'].map((id) => ({ id, from: 'check', to: 'check' })),
};
const counts = [
  { id: 'busy', taken: 90, undecided: 4 },
  { id: 'shaky', taken: 10, undecided: 5 },
  { id: 'check', taken: 0, undecided: 20 },
  { id: 'deleted', taken: 7, undecided: 0 },
];

test('marks what is never taken or often undecided, and a click lists the runs behind the mark', () => {
  const listRuns = vi.fn();
  const { lights } = lightingOfTraffic(rowsOf(flow, { runs: 100, counts }), 100, listRuns);
  expect([...lights].map(([id, { badge, tone }]) => [id, badge, tone])).toEqual([
    ['busy', '90', undefined],
    ['shaky', '10 · 5 undecided', 'warning'],
    ['idle', 'Never taken', 'warning'],
    ['check', '20 undecided', 'warning'],
  ]);
  for (const light of lights.values()) light.onBadgeClick?.();
  expect(listRuns.mock.calls.flat()).toEqual([{ took: 'busy' }, { undecided: 'shaky' }, { undecided: 'check' }]);
});
