import { setImmediate } from 'node:timers/promises';
import { CannotRunError, compileFlow, type RunCode, runTestInSlices } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import { errorsOf, stopsRehearsal } from '@signalbox/lint';
import { ApiError } from '../../platform/http/api-error.ts';
import { inSlices } from '../../platform/process/in-slices.ts';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';

/** With `within`, only errors at those steps and connections count. */
export function refuseErrors(
  document: Flow,
  refused: 'saved' | 'run' | 'rehearsed',
  within?: ReadonlySet<string>,
): void {
  const problems = errorsOf(document)
    .filter((problem) => refused !== 'rehearsed' || stopsRehearsal(problem))
    .filter(({ at = '' }) => !within || within.has(at));
  const [first] = problems;
  if (!first) return;
  const count = problems.length === 1 ? 'an error' : `${problems.length} errors, the first of them`;
  throw new ApiError(422, `Not ${refused === 'saved' ? 'saved' : 'run'}, as the flow has ${count}: ${first.message}`, {
    code: 'has-errors',
    details: { problems },
  });
}

/** The names of the tests that fail, with these versions of the flows that this one calls. */
export async function failingTests(
  flow: Flow,
  called: Map<string, StoredVersion>,
  runCode: RunCode,
): Promise<string[]> {
  const { tests = [] } = flow;
  const failing: string[] = [];
  try {
    const compiled = compileFlow(flow, (slug) => called.get(slug)?.document);
    for (const test of tests) {
      if (!(await inSlices(runTestInSlices(compiled, test, runCode))).passed) failing.push(test.name);
      // Other requests get their turn between tests.
      await setImmediate();
    }
    return failing;
  } catch (error) {
    if (error instanceof CannotRunError) return tests.map(({ name }) => name);
    throw error;
  }
}
