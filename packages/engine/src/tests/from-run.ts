import type { Expectation, FlowTest } from '@signalbox/graph';
import type { RunEvent } from '../events.ts';
import { filesCitedIn } from '../reports/cited.ts';
import { pathOf } from '../reports/path.ts';
import { responseIn, standingOf } from '../reports/report.ts';
import { openTimersOf } from '../reports/timers.ts';
import { scriptFromRun } from '../scripts/from-run.ts';
import { whyUnscriptable } from '../stand-ins/stand-ins.ts';

/** A test that has the run's replies as its script and the run's path as its expectation. It throws for a run with stand-ins. */
export function testFromRun(name: string, events: RunEvent[]): FlowTest {
  const refusal = whyUnscriptable(events);
  if (refusal) throw new Error(refusal);
  return { name, ...scriptFromRun(events), expect: expectationOf(events) };
}

/** What a test must expect for this run to pass it. */
export function expectationOf(events: RunEvent[]): Expectation {
  const { ran, skipped } = pathOf(events);
  const { status, outcome } = standingOf(events);
  const visited = { visited: [...new Set(ran)], ...(skipped.length > 0 && { skipped }) };
  // A script plays on past the point where a run was stopped.
  if (status === 'running' || status === 'cancelled' || status === 'aborted') return visited;
  // It also plays on past a wait.
  if (status === 'waiting' && openTimersOf(events).length > 0) return visited;
  // Where calls overlapped, the order of the steps was down to timing.
  const path = callsOverlap(events) ? visited : { ran };
  const sent = responseIn(events);
  const cited = filesCitedIn(events);
  return {
    ...path,
    status,
    ...(outcome && { outcome }),
    ...(sent && { response: { status: sent.status } }),
    ...(cited.length > 0 && { cited }),
  };
}

function callsOverlap(events: RunEvent[]): boolean {
  let open = 0;
  return events.some(({ type }) => {
    if (type === 'call-answered') open--;
    return type === 'call-made' && ++open > 1;
  });
}
