import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow } from '../compile/compiled-flow.ts';
import { Run } from '../machine/run.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { rehearse } from '../testing/rehearse.ts';

const flow = { ...sketch({ ask: {} }, {}), settings: { contextBudget: 2000 } };
const use = (result) => ({ tool: 'stock', result });

test('tool results share the context budget, and the model and the trace are told of a cut', () => {
  const replies = [[use('#'.repeat(50_000)), use('%'.repeat(100))], use('@'.repeat(9000)), 'Four.'];
  const { events, notes } = rehearse(flow, { replies: { ask: replies } });
  const shown = eventsOf(events, 'call-made')
    .filter(({ call }) => call.kind === 'agent')
    .map(({ call }) => call.messages.filter(({ role }) => role === 'tool').map(({ text }) => text));
  expect(shown.map((texts) => texts.map((text) => /^[#%@]*/.exec(text)[0].length))).toEqual([
    [],
    [1900, 100],
    [900, 100, 1000],
  ]);
  expect(shown[1][0]).toContain('the first 1,900 of 50,000 characters');
  expect(notes.map(({ text }) => text)).toEqual([
    expect.stringContaining('1,900 of 50,000 characters that stock gave'),
    expect.stringContaining('1,000 of 9,000'),
  ]);
});

test('what a server attached to a tool use is still there when the run is resumed from its stored log', () => {
  const compiled = compileFlow(flow);
  const log = [];
  const tell = (event) => {
    const run = Run.resume(compiled, JSON.parse(JSON.stringify(log)));
    log.push(event, ...run.feed(event));
    return run.pendingCalls()[0];
  };
  const answer = { toolUses: [{ id: 'x', tool: 'stock', args: {}, echo: { signature: 's' } }], echo: { thought: 't' } };
  const asking = tell({ type: 'run-started', start: 'ask', input: {}, chat: false });
  const using = tell({ type: 'call-answered', call: asking.id, answer });
  expect(tell({ type: 'call-answered', call: using.id, answer: { result: 12 } }).messages[1]).toMatchObject(answer);
});
