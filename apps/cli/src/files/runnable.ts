import { type CompiledFlow, compileFlow } from '@signalbox/engine';
import { type Flow, readFlow } from '@signalbox/graph';
import { errorsOf, stopsRehearsal } from '@signalbox/lint';
import { problemLine } from '../output/problems.ts';
import { UsageError } from '../usage-error.ts';
import { fileBeside, notBeside } from './called-flows.ts';
import { readFile } from './read-file.ts';

/** The flow in a file, with those that it calls. One with lint errors is refused, but a rehearsal takes placeholders. */
export function loadRunnable(path: string, { isRehearsal = false } = {}): CompiledFlow {
  return compileFlow(readWithoutErrors(path, isRehearsal), (name) => {
    const called = fileBeside(path, name);
    return called ? readWithoutErrors(called, isRehearsal) : notBeside(path, name);
  });
}

function readWithoutErrors(path: string, isRehearsal: boolean): Flow {
  const flow = readFile(path, readFlow);
  const errors = errorsOf(flow).filter((error) => !isRehearsal || stopsRehearsal(error));
  if (errors.length > 0)
    throw new UsageError([`${path} has errors, so it can't run:`, ...errors.map(problemLine)].join('\n'));
  return flow;
}
