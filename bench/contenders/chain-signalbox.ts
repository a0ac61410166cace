import assert from 'node:assert/strict';
import {
  type CompiledFlow,
  compileFlow,
  type OutsideEvent,
  Run,
  type RunEvent,
  scratchpadAfter,
  startOf,
} from '@signalbox/engine';
import { chainOf } from '../flows.ts';
import { report, typicalMilliseconds } from '../timing.ts';

/** With several chains, each is a flow of its own, and their logs are kept until the last has run. */
const [length = 0, chains = 1] = process.argv.slice(2).map(Number);
const flows = Array.from({ length: chains }, () =>
  compileFlow(
    chainOf(
      length,
      () => ({ type: 'action', tool: 'one' }),
      (key) => `${key} == 1`,
    ),
  ),
);
const one = async (): Promise<number> => 1;

async function runOnce(compiled: CompiledFlow): Promise<RunEvent[]> {
  const run = new Run(compiled);
  const events: RunEvent[] = [];
  const feed = (event: OutsideEvent): unknown => events.push(event, ...run.feed(event));
  feed(startOf(compiled));
  for (let [call] = run.pendingCalls(); call; [call] = run.pendingCalls()) {
    feed({ type: 'call-answered', call: call.id, answer: { result: await one() } });
  }
  return events;
}

async function runAll(): Promise<RunEvent[][]> {
  const logs: RunEvent[][] = [];
  for (const compiled of flows) logs.push(await runOnce(compiled));
  return logs;
}

assert.deepEqual(
  (await runAll()).map((log) => Object.keys(scratchpadAfter(log)).length),
  flows.map(() => length),
);
report(((await typicalMilliseconds(runAll)) * 1000) / (length * chains));
