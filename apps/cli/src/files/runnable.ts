import { readdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { type CompiledFlow, compileFlow } from '@signalbox/engine';
import { type Flow, readFlow } from '@signalbox/graph';
import { isError, lintFlow } from '@signalbox/lint';
import { problemLine } from '../output/problems.ts';
import { UsageError } from '../usage-error.ts';
import { readFile } from './read-file.ts';

const EXTENSIONS = ['.json', '.yaml', '.yml'];

/** The flow in a file, with those that it calls. One with lint errors is refused. */
export function loadRunnable(path: string): CompiledFlow {
  return compileFlow(readWithoutErrors(path), (name) => readWithoutErrors(besides(path, name)));
}

function readWithoutErrors(path: string): Flow {
  const flow = readFile(path, readFlow);
  const errors = lintFlow(flow).filter(isError);
  if (errors.length > 0)
    throw new UsageError([`${path} has errors, so it can't run:`, ...errors.map(problemLine)].join('\n'));
  return flow;
}

function besides(path: string, name: string): string {
  const folder = dirname(path);
  const files = readdirSync(folder).map((file) => parse(file));
  const [file] = EXTENSIONS.flatMap((extension) =>
    files.filter((each) => each.name === name && each.ext.toLowerCase() === extension),
  );
  if (!file)
    throw new UsageError(
      `${path}: The flow "${name}" is called, but there is no ${name}.json or ${name}.yaml beside this file.`,
    );
  return join(folder, file.base);
}
