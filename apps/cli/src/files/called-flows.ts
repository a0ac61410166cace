import { readdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { FindFlow } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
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
