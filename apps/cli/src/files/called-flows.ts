import { readdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { type CompiledFlow, compileFlow, type FindFlow } from '@signalbox/engine';
import { type Flow, readFlow } from '@signalbox/graph';
import { UsageError } from '../usage-error.ts';
import { readFile } from './read-file.ts';

export const EXTENSIONS = ['.json', '.yaml', '.yml'];

/** The file of the flow that the one at `path` calls by `name`. */
export function fileBeside(path: string, name: string): string | undefined {
  const folder = dirname(path);
  const files = readdirSync(folder).map((file) => parse(file));
  const [file] = EXTENSIONS.flatMap((extension) =>
    files.filter((each) => each.name === name && each.ext.toLowerCase() === extension),
  );
  return file && join(folder, file.base);
}

export function flowsBeside(path: string): FindFlow {
  return (name) => {
    const called = fileBeside(path, name);
    return called === undefined ? undefined : readFile(called, readFlow);
  };
}

/** The flow that was read from `path`, with those that it calls: from beside that file, or else beside `otherPath`. */
export function compileBeside(flow: Flow, path: string, otherPath = path): CompiledFlow {
  return compileFlow(flow, (name) => flowsBeside(path)(name) ?? flowsBeside(otherPath)(name) ?? notBeside(path, name));
}

export function notBeside(path: string, name: string): never {
  throw new UsageError(
    `${path}: The flow "${name}" is called, but there is no ${name}.json or ${name}.yaml beside this file.`,
  );
}

/** As `flowsBeside`, where a file that can't be read counts as none. */
export function readableBeside(path: string): FindFlow {
  return (name) => {
    try {
      return flowsBeside(path)(name);
    } catch (error) {
      if (error instanceof UsageError) return undefined;
      throw error;
    }
  };
}
