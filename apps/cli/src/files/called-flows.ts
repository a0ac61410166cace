import { readdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { FindFlow } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
import { UsageError } from '../usage-error.ts';
import { readFile } from './read-file.ts';

const EXTENSIONS = ['.json', '.yaml', '.yml'];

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

/** The same, where a file that can't be read counts as none. */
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
