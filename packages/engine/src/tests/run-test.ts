import { sameContent } from '@signalbox/conditions';
import {
  type Expectation,
  type Flow,
  type FlowTest,
  flowCalledBy,
  forAnyItem,
  guaranteeName,
  namesFor,
  type Step,
} from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { EventOf, RunEvent } from '../events.ts';
import { type Breach, breachesInSlices } from '../guarantees/breaches.ts';
import { filesCitedIn } from '../reports/cited.ts';
import { pathOf } from '../reports/path.ts';
import { responseIn, resultAfter, scratchpadAfter, standingOf } from '../reports/report.ts';
import type { RunCode } from '../scripts/run-code.ts';
import { runScriptInSlices } from '../scripts/run-script.ts';
import { atOnce, type Sliced } from '../slices.ts';
import { responseFailures } from './response-failures.ts';
import { firstDifference, turningPoint } from './turning-point.ts';

export interface TestResult {
  name: string;
  passed: boolean;
  /** Each expectation that wasn't met, and each guarantee that the run breaks, in words. */
  failures: string[];
  /** Set if a guarantee is among those. No other expectation can put that right. */
  breaksGuarantee?: true;
  events: RunEvent[];
  /** The decision at which the run left the expected path. */
  leftPathAt?: EventOf<'decided'>;
}

export function runTest(compiled: CompiledFlow, test: FlowTest): TestResult {
  return atOnce(runTestInSlices(compiled, test));
}

export function* runTestInSlices(compiled: CompiledFlow, test: FlowTest, runCode?: RunCode): Sliced<TestResult> {
  const { name, expect = {} } = test;
  try {
    const events = yield* runScriptInSlices(compiled, test, runCode);
    const unmet = [...pathFailures(compiled, expect, pathOf(events).ran), ...endFailures(expect, events)];
    const leftPathAt = unmet.length > 0 ? turningPoint(compiled, expect, events) : undefined;
    const breaches = yield* breachesInSlices(compiled, events);
    const failures = [...unmet, ...breaches.map((breach) => breachFailure(breach, compiled.flow))];
    const passed = failures.length === 0;
    return { name, passed, failures, events, leftPathAt, ...(breaches.length > 0 && { breaksGuarantee: true }) };
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    return { name, passed: false, failures: [error.message], events: [] };
  }
}

function breachFailure({ id, reason }: Breach, flow: Flow): string {
  const guarantee = flow.guarantees?.find((it) => it.id === id);
  return `It breaks a guarantee: ${guarantee ? guaranteeName(guarantee, flow) : id}. ${reason}`;
}

function* pathFailures({ flow }: CompiledFlow, expect: Expectation, ran: string[]): Iterable<string> {
  const place = expect.ran ? firstDifference(expect.ran, ran) : undefined;
  if (place !== undefined) {
    const [expected, actual, last] = [expect.ran?.[place], ran[place], ran[place - 1]];
    const wanted = expected === undefined ? 'the run should stop' : `"${expected}" should run`;
    yield `${last === undefined ? 'At the start' : `After "${last}"`}, ${wanted}, but ${actual === undefined ? 'nothing more ran' : `"${actual}" ran`}.`;
  }
  const visited = new Set(ran.flatMap(namesFor));
  for (const id of expect.visited ?? []) if (!visited.has(id)) yield `"${id}" should run, but didn't.`;
  for (const id of expect.skipped ?? []) {
    if (visited.has(id)) yield `"${id}" should be skipped, but ran.`;
    else if (!mayName(flow, id)) yield `"${id}" should be skipped, but the flow has no such step.`;
  }
}

/** Whether a run of the flow could have a step of that name. What a called flow holds is not known here. */
function mayName({ steps }: Flow, name: string): boolean {
  let holder: Step | undefined;
  for (const [at, id] of forAnyItem(name).split('/').entries()) {
    if (holder && flowCalledBy(holder)) return true;
    const step = steps.find((it) => it.id === id);
    if (!step || (at > 0 && step.parent !== holder?.id)) return false;
    holder = step;
  }
  return true;
}

function* endFailures(expect: Expectation, events: RunEvent[]): Iterable<string> {
  const { status, outcome, message } = standingOf(events);
  if (status === 'aborted') return yield message ?? status;
  if (expect.status && expect.status !== status) yield `The status should be ${expect.status}, but is ${status}.`;
  if (expect.outcome !== undefined && expect.outcome !== outcome) {
    yield `The outcome should be ${expect.outcome ?? 'none'}, but is ${outcome ?? 'none'}.`;
  }
  const result = resultAfter(events);
  if (expect.result !== undefined && !sameContent(expect.result, result))
    yield `The result should be ${JSON.stringify(expect.result)}, but is ${JSON.stringify(result)}.`;
  yield* responseFailures(expect.response, responseIn(events));
  const cited = filesCitedIn(events);
  if (expect.cited && !sameContent([...new Set(expect.cited)].sort(), cited))
    yield `It should cite ${expect.cited.join(', ') || 'nothing'}, but cites ${cited.join(', ') || 'nothing'}.`;
  const stm = new Map(Object.entries(scratchpadAfter(events)));
  for (const [key, expected] of Object.entries(expect.stm ?? {})) {
    const actual = stm.get(key);
    if (actual !== undefined && sameContent(expected, actual)) continue;
    yield `stm.${key} should be ${JSON.stringify(expected)}, but is ${actual === undefined ? 'missing' : JSON.stringify(actual)}.`;
  }
}
