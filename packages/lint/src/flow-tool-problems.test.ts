import type { Flow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { toolChecker } from './tool-problems.ts';

const tools = [{ name: 'flow:quote', title: 'Quote', inputSchema: {}, flow: { id: 'q', servedAs: 'price' } }];
const messagesOf = (steps: object[], given: string[] = [], flowId?: string) =>
  toolChecker({ tools, servers: [], flowId })({
    formatVersion: 1,
    name: 'F',
    agents: [{ id: 'a', tools: given }],
    steps,
  } as Flow).map(({ message }) => message);
const task = { id: 't', type: 'task', agent: 'a' };

test("an agent's flow must be published, and a policy's agent can have none", () => {
  expect(messagesOf([task], ['flow:quote', 'flow:quote/price'])).toEqual([]);
  expect(messagesOf([task], ['flow:gone', 'flow:quote/other'])).toEqual([
    expect.stringContaining('flow:gone'),
    expect.stringContaining('not published'),
  ]);
  expect(messagesOf([{ id: 'p', type: 'prompt', agent: 'a', tools: ['flow:gone'] }])).toHaveLength(1);
  expect(messagesOf([{ id: 'in', type: 'trigger', kind: 'request' }, task], ['flow:quote'])).toEqual([
    expect.stringContaining('Delegate'),
  ]);
});

test("a tool's name is taken only by another flow", () => {
  const steps = [{ id: 'price', type: 'trigger', kind: 'tool' }];
  expect(messagesOf(steps, [], 'other')).toEqual([expect.stringContaining('"Quote" is already the tool "price"')]);
  expect(messagesOf(steps, [], 'q')).toEqual([]);
});
