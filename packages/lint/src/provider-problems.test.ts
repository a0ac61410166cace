import { applyEdits, type Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { providerProblems } from './provider-problems.ts';

const flow: Flow = {
  formatVersion: 1,
  name: 'Models',
  settings: { model: 'ft:gpt-4.1:acme::x1', judgeModel: 'cluade::small', fallbackModel: 'claude::large' },
  agents: [
    { id: 'clerk', fallbackModel: 'Claude::' },
    { id: 'unused', model: 'gone::large' },
  ],
  steps: [
    { id: 'talk', type: 'prompt', agent: 'clerk' },
    { id: 'write', type: 'task', agent: 'clerk', model: 'clade::large' },
  ],
};

test('a missing provider is found wherever a model is named, and each fix mends it', () => {
  const problems = providerProblems(flow, ['claude']);
  expect(problems.map(({ at, place }) => [at, place])).toEqual([
    ['flow', ['settings', 'judgeModel']],
    ['talk', undefined],
    ['write', ['model']],
  ]);
  const mended = applyEdits(
    flow,
    problems.flatMap(({ fixes }) => fixes[0].edits),
  );
  expect([mended.steps[1].model, providerProblems(mended, ['claude'])]).toEqual(['claude::large', []]);
});
