import type { AgentCall, ModelMessage } from '@signalbox/engine';
import type { Answered, Providers } from '../answer.ts';
import type { ModelServer } from '../models/server.ts';

/** A task's call, with the tool `stock` on offer. */
export function agentCall(more: Partial<AgentCall> = {}): AgentCall {
  return {
    ...{ kind: 'agent', id: 'a', step: 's', execution: 1, key: 's', turn: 0, agent: { id: 'a' }, spoken: false },
    ...{ instructions: '', system: 'Be brief.', messages: [{ role: 'user', text: 'Hello' }] },
    ...{ tools: ['stock'], knowledge: [], handOffs: [], signals: [] },
    ...more,
  };
}

/** The messages after an answer's tools have been called, as a stored log gives them back. */
export function afterTools({ answer }: Pick<Answered, 'answer'>, before = agentCall().messages): ModelMessage[] {
  if (!('toolUses' in answer)) throw new Error(`No tool was asked for: ${JSON.stringify(answer)}`);
  const results = answer.toolUses.map(({ id }) => ({ role: 'tool', toolUseId: id, text: '12' }));
  return JSON.parse(JSON.stringify([...before, { role: 'assistant', text: '', ...answer }, ...results]));
}

/** The first is the default. Every tool exists but `missing`. */
export function providersOf(...servers: ModelServer[]): Pick<Providers, 'modelServer' | 'findTool'> {
  const tool = { description: '', inputSchema: { type: 'object' }, isSafeToRepeat: () => true, call: async () => '12' };
  return {
    modelServer: async (name) => servers.find((each) => name === undefined || each.name === name),
    findTool: async (name) => (name === 'missing' ? undefined : { name, title: name, ...tool }),
  };
}
