import { readFileSync } from 'node:fs';
import { compileFlow, runScript } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { traceOf } from '../../flow-ui/runs/trace.ts';
import { leadInsTo } from './lead-ins.ts';

const flow = readFlow(readFileSync(new URL('../../../../../examples/order-status-line.yaml', import.meta.url), 'utf8'));
const script = { messages: ['My parcel?'], replies: { wants_status: [true] } };
const chat = traceOf(runScript(compileFlow(flow), script).map((event) => ({ event })));

test('a later Prompt is reached by the chat on screen and by the tests that pass it', async () => {
  const leadIns = leadInsTo('ask', flow, chat);
  expect(leadIns.map(({ label }) => label)).toEqual([
    'The chat on screen',
    'The test “A wrong number is asked for again”',
  ]);
  expect(await leadIns[0]?.script()).toEqual(script);
});

test('nothing comes before the first Prompt', () => {
  expect(leadInsTo('greet', flow, chat)).toEqual([]);
});
