import assert from 'node:assert/strict';
import { compileFlow, type OutsideEvent, Run, type RunEvent, scratchpadAfter, startOf } from '@signalbox/engine';
import { chainOf } from '../flows.ts';
import { report, typicalMilliseconds } from '../timing.ts';

const length = Number(process.argv[2]);
const compiled = compileFlow(
  chainOf(
    length,
    () => ({ type: 'action', tool: 'one' }),
    (key) => `${key} == 1`,
  ),
);
const one = async (): Promise<number> => 1;

async function runOnce(): Promise<RunEvent[]> {
  const run = new Run(compiled);
  const events: RunEvent[] = [];
  const feed = (event: OutsideEvent): unknown => events.push(event, ...run.feed(event));
  feed(startOf(compiled));
  for (let [call] = run.pendingCalls(); call; [call] = run.pendingCalls()) {
    feed({ type: 'call-answered', call: call.id, answer: { result: await one() } });
  }
  return events;
}

assert.equal(Object.keys(scratchpadAfter(await runOnce())).length, length);
report(((await typicalMilliseconds(runOnce)) * 1000) / length);
