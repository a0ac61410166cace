import type { Flow, StepOf } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { refusePlaceholders } from '../compile/placeholders.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';

const flowWith = (rest: Partial<StepOf<'placeholder'>>): Flow => ({
  formatVersion: 1,
  name: 'Imported',
  steps: [{ id: 'score', type: 'placeholder', source: '{{ never filled in }}', ...rest }],
});
const fields = { n: { type: 'number', required: true } } as const;

test('with no reply, it gives made-up values of its fields', () => {
  const flow = flowWith({
    inputs: { text: '{{input.text}}', absent: '{{input.absent}}' },
    fields: {
      ...fields,
      'user.tier': { type: 'text', options: ['gold'] },
      tags: { type: 'list', items: { type: 'boolean' } },
    },
  });
  const { stm, events } = rehearse(flow, { input: { text: 'Hi' } });
  expect(stm).toEqual({ score: { n: 1, user: { tier: 'gold' }, tags: [true] } });
  expect(eventsOf(events, 'call-made').map(({ call }) => 'inputs' in call && call.inputs)).toEqual([{ text: 'Hi' }]);
  expect(rehearse(flowWith({})).stm).toEqual({ score: 'a' });
});

test('a reply is held to its fields, and a failure is retried as the step says', () => {
  const replies = { score: [{ error: 'Down' }, { result: { n: 7 } }] };
  expect(rehearse(flowWith({ fields, retry: { attempts: 2 } }), { replies }).stm).toEqual({ score: { n: 7 } });
  const misfit = rehearse(flowWith({ fields, onFailure: 'stop' }), { replies: { score: [{ result: {} }] } });
  expect(misfit).toMatchObject({
    status: 'failed',
    steps: [{ result: { error: expect.stringContaining("doesn't fit") } }],
  });
});

test('a real run is refused for one in a flow that is called, however far down', () => {
  const calling = (flow: string): Flow => ({
    formatVersion: 1,
    name: 'Caller',
    steps: [{ id: 'call', type: 'flow', flow }],
  });
  const flows: Record<string, Flow> = { middle: calling('last'), last: flowWith({}) };
  expect(() => refusePlaceholders(compileFlow(calling('middle'), (name) => flows[name]))).toThrow(
    '"score" in the flow "Imported" is a placeholder',
  );
  expect(() => refusePlaceholders(compileFlow(calling('middle')))).not.toThrow();
});
