import { expect, test } from 'vitest';
import { traceOf, untimed, waitsOnOtherRuns } from './trace.ts';

const calling = (execution, id, kind = 'tool') => [
  { type: 'step-started', step: id, execution },
  { type: 'call-made', call: { id, kind, execution } },
];
const asked = [...calling(1, 'pay'), { type: 'policy-asked', call: 'pay', request: 'r1' }];

test.each([
  ['the policy has its call', asked, true],
  ['a flow has its call', [...calling(1, 'ask'), { type: 'tool-sent', call: 'ask', run: 'r2' }], true],
  ['a reviewer has another', [...asked, ...calling(2, 'check', 'review')], true],
  ['a model has another', [...asked, ...calling(2, 'draft', 'agent')], false],
  ['the policy has approved', [...asked, { type: 'policy-approved', call: 'pay' }], false],
  ['it has ended', [...asked, { type: 'run-finished', status: 'cancelled' }], false],
])('whether a run waits on other runs, when %s', (_, events, waits) => {
  const trace = traceOf(untimed(events));
  expect(waitsOnOtherRuns(trace)).toBe(waits);
  expect(trace.executions.get(1)?.status === 'waiting').toBe(waits);
});
