import { expect, test } from 'vitest';
import { compileFlow } from './compile/compiled-flow.ts';
import { Run } from './machine/run.ts';

const flow = {
  formatVersion: 1,
  name: 'Chat',
  agents: [{ id: 'agent', name: 'Agent' }],
  steps: [{ id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hi.', extract: { order: { type: 'number' } } }],
};

test('the prompts of 1,000 messages do not use up the log, nor do they when the run is resumed', () => {
  const compiled = compileFlow(flow);
  const log = [];
  let run = new Run(compiled);
  const feed = (event) => log.push(event, ...run.feed(event));
  feed({ type: 'run-started', start: 'talk', input: {}, chat: true });
  for (let message = 1; message <= 1000; message++) {
    if (message === 1000) run = Run.resume(compiled, log);
    feed({ type: 'message-sent', text: '字'.repeat(60) });
    for (const answer of [{ values: {} }, { text: '文'.repeat(200) }]) {
      feed({ type: 'call-answered', call: run.pendingCalls()[0]?.id, answer });
    }
  }
  expect(run.status).toBe('waiting');
});
