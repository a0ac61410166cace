import assert from 'node:assert/strict';
import { type Call, compileFlow, type OutsideEvent, Run, type RunEvent, resultAfter, startOf } from '@signalbox/engine';
import { forEachOf } from '../flows.ts';
import { report, typicalMilliseconds } from '../timing.ts';

/** All of the shorter list, as `Send` starts all of its items at once. */
const AT_ONCE = 1000;

/** With `resume`, what is timed is taking up the run from a log that lacks only its last answer. */
const [length, job] = [Number(process.argv[2]), process.argv[3]];
const compiled = compileFlow(forEachOf({ type: 'action', tool: 'double', args: { n: '{{item}}' } }, AT_ONCE));
const list = [...Array(length).keys()];
const double = async (n: number): Promise<number> => 2 * n;

async function runOnce(): Promise<RunEvent[]> {
  const run = new Run(compiled);
  const events: RunEvent[] = [];
  const calls: Call[] = [];
  const feed = (event: OutsideEvent): void => {
    events.push(event);
    for (const caused of run.feed(event)) {
      events.push(caused);
      if (caused.type === 'call-made') calls.push(caused.call);
    }
  };
  feed(startOf(compiled, { input: { list } }));
  for (const call of calls) {
    assert(call.kind === 'tool');
    feed({ type: 'call-answered', call: call.id, answer: { result: await double(call.args.n as number) } });
  }
  return events;
}

function resuming(events: RunEvent[]): () => void {
  const log = events.slice(
    0,
    events.findLastIndex(({ type }) => type === 'call-answered'),
  );
  return () => assert.equal(Run.resume(compiled, log).pendingCalls().length, 1);
}

assert.deepEqual(
  resultAfter(await runOnce()),
  list.map((n) => 2 * n),
);
report(((await typicalMilliseconds(job === 'resume' ? resuming(await runOnce()) : runOnce)) * 1000) / length);
