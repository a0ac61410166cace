import {
  CannotRunError,
  type Coverage,
  compileFlow,
  coverageOf,
  expectationOf,
  pathOf,
  runTest,
  scratchpadAfter,
  type TestResult,
} from '@signalbox/engine';
import type { Expectation, Flow, FlowTest } from '@signalbox/graph';

type Called = ReadonlyMap<string, Flow>;

export interface CheckedTest extends Omit<TestResult, 'events'> {
  /** The steps that ran, in order. */
  ran: string[];
  /** What a failing test would expect if its new path were accepted. Absent if the run could not start. */
  accepted?: Expectation;
}

export interface Suite {
  /** In the order of the flow's tests. */
  results: CheckedTest[];
  /** Of every connection, the impossible ones too: the proofs come later than the tests. */
  coverage: Coverage;
}

export function runSuite(flow: Flow, called: Called): Suite {
  const { tests = [] } = flow;
  const results = resultsOf(flow, called);
  return {
    results: results.map(({ events, ...result }, place) => ({
      ...result,
      ran: pathOf(events).ran,
      accepted: result.passed || events.length === 0 ? undefined : acceptedBy(tests[place]?.expect, events),
    })),
    coverage: coverageOf(flow, results),
  };
}

function resultsOf(flow: Flow, called: Called): TestResult[] {
  const tests: FlowTest[] = flow.tests ?? [];
  try {
    const compiled = compileFlow(flow, (name) => called.get(name));
    return tests.map((test) => runTest(compiled, test));
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    return tests.map(({ name }) => ({ name, passed: false, failures: [error.message], events: [] }));
  }
}

/** The new path, and the new value of each scratchpad key that the test watched. */
function acceptedBy(expected: Expectation | undefined, events: TestResult['events']): Expectation {
  const {
    ran: _ran,
    visited: _visited,
    skipped: _skipped,
    status: _status,
    outcome: _outcome,
    stm,
    ...rest
  } = expected ?? {};
  const watched = Object.entries(scratchpadAfter(events)).filter(([key]) => stm && Object.hasOwn(stm, key));
  return { ...rest, ...expectationOf(events), ...(watched.length > 0 && { stm: Object.fromEntries(watched) }) };
}
