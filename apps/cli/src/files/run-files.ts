import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { JsonObject } from '@signalbox/conditions';
import { type Fields, type FileRef, memberShape, RUN_LIMITS, type ValueShape, withValueAt } from '@signalbox/graph';
import { type RunFiles, tooLargeMessage } from '@signalbox/providers/files/run-files';
import { UsageError } from '../usage-error.ts';

/** Puts the file of each `NAME=PATH` in the input. A name that comes twice, or is declared as a list, gives a list. */
export async function withGivenFiles(
  input: JsonObject,
  given: string[],
  fields: Fields | undefined,
  files: RunFiles,
): Promise<JsonObject> {
  const byName = new Map<string, FileRef[]>();
  for (const each of given) {
    const [, name, path] = /^([^=]+)=(.+)$/s.exec(each) ?? [];
    if (!name || !path)
      throw new UsageError(`--file takes NAME=PATH, such as --file invoice=invoice.pdf, and not "${each}".`);
    byName.set(name, [...(byName.get(name) ?? []), await files.write({ name: basename(path), bytes: bytesAt(path) })]);
  }
  return [...byName].reduce((filled, [name, refs]) => {
    const place = name.split('.');
    const declared = place.reduce<ValueShape | undefined>((shape, key) => shape && memberShape(shape, key), {
      type: 'object',
      fields,
    });
    return withValueAt(filled, place, refs.length > 1 || declared?.type === 'list' ? refs : refs[0]);
  }, input);
}

function bytesAt(path: string): Uint8Array {
  try {
    const bytes = statSync(path).size > RUN_LIMITS.fileBytes ? undefined : readFileSync(path);
    if (bytes && bytes.length <= RUN_LIMITS.fileBytes) return bytes;
  } catch (error) {
    throw new UsageError(`${path} can't be read: ${(error as Error).message}`);
  }
  throw new UsageError(tooLargeMessage(path));
}

/** Writes each file under its name, beside and never over one that is there. Gives the paths. */
export async function saveFiles(folder: string, made: FileRef[], files: RunFiles): Promise<string[]> {
  const paths: string[] = [];
  for (const file of made) paths.push(writeBeside(folder, file.name, await files.read(file)));
  return paths;
}

function writeBeside(folder: string, wanted: string, bytes: Uint8Array): string {
  const { name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const path = join(folder, number === 1 ? wanted : `${name}-${number}${ext}`);
    try {
      writeFileSync(path, bytes, { flag: 'wx' });
      return path;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EEXIST') throw new UsageError(`${path} can't be written: ${message}`);
    }
  }
}

/** Before the run, so that its work isn't lost for want of a place. */
export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`--save-files can't use ${folder}: ${(error as Error).message}`);
  }
}
