import { type Json, sameContent } from '@signalbox/conditions';
import type { Expectation } from '@signalbox/graph';
import type { FlowResponse } from '../events.ts';

/** Only what the test names is compared: the status, each of its headers, and the whole body. */
export function* responseFailures(expected: Expectation['response'], sent?: FlowResponse): Iterable<string> {
  if (expected === undefined) return;
  if (expected === null) {
    if (sent) yield `There should be no response, but there is one with status ${sent.status}.`;
    return;
  }
  if (!sent) return yield 'There should be a response, but there is none.';
  const headers = new Map(Object.entries(sent.headers));
  yield* mismatch('status', expected.status, sent.status);
  for (const [name, value] of Object.entries(expected.headers ?? {}))
    yield* mismatch(`header ${name}`, String(value), headers.get(name.toLowerCase()));
  yield* mismatch('body', expected.body, sent.body);
}

function* mismatch(part: string, expected: Json | undefined, actual: Json | undefined): Iterable<string> {
  if (expected === undefined || (actual !== undefined && sameContent(expected, actual))) return;
  yield `The response's ${part} should be ${JSON.stringify(expected)}, but is ${JSON.stringify(actual) ?? 'missing'}.`;
}
