import {
  answerFromScript,
  CannotRunError,
  type Coverage,
  compileFlow,
  coverageOf,
  expectationOf,
  type FlowResponse,
  pathOf,
  type RunCode,
  responseIn,
  resultAfter,
  runTestInSlices,
  scratchpadAfter,
  type TestResult,
  toTheEnd,
} from '@signalbox/engine';
import type { Expectation, Flow, FlowTest, Script } from '@signalbox/graph';

type Called = ReadonlyMap<string, Flow>;

export interface CheckedTest extends Omit<TestResult, 'events'> {
  /** The steps that ran, in order. */
  ran: string[];
  /** What a failing test would expect if its new path were accepted. Absent if the run could not start, lacked a reply or broke a guarantee. */
  accepted?: Expectation;
  /** The steps and questions of a failing test that failed only because its script has no reply for them. */
  unanswered: string[];
}

export interface Suite {
  /** In the order of the flow's tests. */
  results: CheckedTest[];
  /** Of every connection, the impossible ones too: the proofs come later than the tests. */
  coverage: Coverage;
}

export async function runSuite(flow: Flow, called: Called, runCode?: RunCode): Promise<Suite> {
  const { tests = [] } = flow;
  const results = await resultsOf(flow, called, runCode);
  return {
    results: results.map((result, place) => checked(result, tests[place])),
    coverage: coverageOf(flow, results),
  };
}

function checked({ events, ...result }: TestResult, test: FlowTest | undefined): CheckedTest {
  const unanswered = result.passed ? [] : unansweredIn(events, test ?? {});
  const hasNewPath = !result.passed && !result.breaksGuarantee && events.length > 0 && unanswered.length === 0;
  return {
    ...result,
    ran: pathOf(events).ran,
    unanswered,
    accepted: hasNewPath ? acceptedBy(test?.expect, events) : undefined,
  };
}

function unansweredIn(events: TestResult['events'], script: Script): string[] {
  const keys = new Set<string>();
  const note = (key: string): { error: string } => {
    keys.add(key);
    return { error: 'No reply.' };
  };
  for (const event of events) if (event.type === 'call-made') answerFromScript(script, event.call, note);
  return [...keys];
}

async function resultsOf(flow: Flow, called: Called, runCode?: RunCode): Promise<TestResult[]> {
  const tests: FlowTest[] = flow.tests ?? [];
  try {
    const compiled = compileFlow(flow, (name) => called.get(name));
    return await Promise.all(tests.map((test) => toTheEnd(runTestInSlices(compiled, test, runCode))));
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    return tests.map(({ name }) => ({ name, passed: false, failures: [error.message], events: [] }));
  }
}

/** The new path, and the new value of the result and each scratchpad key that the test watched. */
function acceptedBy(expected: Expectation | undefined, events: TestResult['events']): Expectation {
  const {
    ran: _ran,
    visited: _visited,
    skipped: _skipped,
    status: _status,
    outcome: _outcome,
    cited,
    stm,
    result,
    response,
    ...rest
  } = expected ?? {};
  const watched = Object.entries(scratchpadAfter(events)).filter(([key]) => stm && Object.hasOwn(stm, key));
  return {
    ...rest,
    ...(cited && { cited: [] }),
    ...expectationOf(events),
    ...(result !== undefined && { result: resultAfter(events) }),
    ...(response !== undefined && { response: acceptedResponse(response, responseIn(events)) }),
    ...(watched.length > 0 && { stm: Object.fromEntries(watched) }),
  };
}

/** The new status, and the new value of whatever else the test watched. */
function acceptedResponse(watched: Expectation['response'], sent: FlowResponse | undefined): Expectation['response'] {
  if (!sent) return null;
  const headers = Object.keys(watched?.headers ?? {}).flatMap((name) => {
    const value = sent.headers[name.toLowerCase()];
    return value === undefined ? [] : [[name, value]];
  });
  return {
    status: sent.status,
    ...(headers.length > 0 && { headers: Object.fromEntries(headers) }),
    ...(watched?.body !== undefined && { body: sent.body }),
  };
}
