import { describe, expect, it } from 'vitest';
import { emptyFlow } from '../document/basics.ts';
import type { Flow } from '../document/flow.ts';
import { applyEdits } from './apply.ts';
import { copyOf, paste } from './copy.ts';

const FLOW: Flow = {
  ...emptyFlow('Source'),
  agents: [{ id: 'clerk', role: 'Scores' }, { id: 'idle' }],
  steps: [
    { id: 'intake', type: 'set', values: { topic: 'x' } },
    { id: 'score', name: 'Score', type: 'task', agent: 'clerk', instructions: '{{topic}}' },
    { id: 'keep', type: 'set', values: { grade: '{{score}}' } },
    { id: 'tell', type: 'end', message: '{{previous.grade}} for {{stm.topic}}' },
  ],
  connections: [
    { id: 'a', from: 'intake', to: 'score' },
    { id: 'b', from: 'score', to: 'keep', when: { expression: "'score' in stm.score" } },
    { id: 'c', from: 'keep', to: 'tell', when: { rules: { all: [{ field: 'stm.grade', op: 'exists' }] } } },
  ],
};
const COPY = copyOf(FLOW, ['score', 'keep', 'tell']);
const pasted = (into: Flow, copy = COPY) => applyEdits(into, paste(into, copy).edits);

describe('a copy', () => {
  it('holds the connections between its steps and the agents that they use', () => {
    expect(COPY.connections?.map(({ id }) => id)).toEqual(['b', 'c']);
    expect(COPY.agents?.map(({ id }) => id)).toEqual(['clerk']);
  });

  it('keeps every name in a flow that has none of them', () => {
    expect(pasted(emptyFlow('Source'))).toEqual(COPY);
  });

  it('reads its own keys under their new names, and keys from outside under the old', () => {
    const { steps, connections, agents } = pasted(FLOW);
    expect(steps.slice(4)).toMatchObject([
      { id: 'score_2', name: 'Score 2', agent: 'clerk', instructions: '{{topic}}' },
      { id: 'keep_2', values: { grade_2: '{{score_2}}' } },
      { id: 'tell_2', message: '{{previous.grade_2}} for {{stm.topic}}' },
    ]);
    expect(connections?.slice(3)).toMatchObject([
      { from: 'score_2', to: 'keep_2', when: { expression: "'score' in stm.score_2" } },
      { from: 'keep_2', to: 'tell_2', when: { rules: { all: [{ field: 'stm.grade_2' }] } } },
    ]);
    expect(steps.slice(0, 4)).toEqual(FLOW.steps);
    expect(agents).toEqual(FLOW.agents);
  });

  it('never takes a name that it reads from outside', () => {
    const copy: Flow = { ...emptyFlow(''), steps: [{ id: 'score', type: 'task', instructions: '{{score_2}}' }] };
    expect(pasted(FLOW, copy).steps.at(-1)).toMatchObject({ id: 'score_3', instructions: '{{score_2}}' });
  });

  it('brings its own agent where the flow has another of that id, once however often it is pasted', () => {
    const twice = pasted(pasted({ ...emptyFlow('Other'), agents: [{ id: 'clerk', role: 'Files' }] }));
    expect(twice.agents).toMatchObject([
      { id: 'clerk', role: 'Files' },
      { id: 'clerk_2', role: 'Scores' },
    ]);
    expect(twice.steps.filter((step) => step.type === 'task').map(({ agent }) => agent)).toEqual([
      'clerk_2',
      'clerk_2',
    ]);
  });
});

it('pastes a step that writes 10,000 keys and one that reads them, and leaves the original as it was', () => {
  const keys = Array.from({ length: 10_000 }, (_, at) => `k${at}x`);
  const set = (id, entry) => ({ id, type: 'set', values: Object.fromEntries(keys.map(entry)) });
  const steps = [set('a', (key) => [key, 1]), set('b', (key) => [`${key}y`, `{{${key}}}`])];
  const flow = { ...emptyFlow('Wide'), steps };
  const before = JSON.stringify(flow);
  const pasted = applyEdits(flow, paste(flow, flow).edits).steps[3];
  expect(pasted).toEqual(set('b_2', (key) => [`${key}y_2`, `{{${key}_2}}`]));
  expect(JSON.stringify(flow)).toBe(before);
});

it('brings the inputs that a copy reads, and leaves those of the flow as they are', () => {
  const [text, number] = [{ type: 'text' }, { type: 'number', required: true }];
  const source = {
    ...emptyFlow('Source'),
    inputs: { amount: number, 'order.id': text, customer: { type: 'object' }, 'plan.tier': text, unread: text },
    steps: [
      { id: 'check', type: 'condition', when: { expression: 'input.amount > 5' } },
      { id: 'tell', type: 'end', message: '{{input.order}} {{input.customer.name}} {{input.plan.tier}}' },
      { id: 'left', type: 'end', message: '{{input.unread}}' },
    ],
  };
  const copy = copyOf(source, ['check', 'tell']);
  const { unread: _unread, ...read } = source.inputs;
  expect(pasted(emptyFlow('Empty'), copy).inputs).toEqual(read);
  const own = { amount: text, plan: text };
  expect(pasted({ ...emptyFlow('Other'), inputs: own }, copy).inputs).toEqual({
    ...own,
    'order.id': text,
    customer: { type: 'object' },
  });
});
