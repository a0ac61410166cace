import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { decodeText, LIMITS, UnreadableError } from '@signalbox/graph';
import { UsageError } from '../usage-error.ts';

/** Reads a file with `read`. Whatever is wrong with it becomes one line that names it. */
export function readFile<Content>(path: string, read: (text: string) => Content): Content {
  return naming(path, () => read(decodeText(readBytes(path, LIMITS.fileBytes))));
}

export function readBytes(path: string, limit: number): Uint8Array {
  return naming(path, () => {
    if (statSync(path).size > limit) throw new UnreadableError(`The file is over the limit of ${limit / 2 ** 20} MB.`);
    return readFileSync(path);
  });
}

/** Before costly work, so that it isn't lost for want of a place. What the file holds stays. */
export function checkWritable(path: string): void {
  naming(path, () => appendFileSync(path, ''));
}

export function writeFile(path: string, text: string): void {
  naming(path, () => writeFileSync(path, text));
}

/** Says what went wrong with a file or folder in one line. */
export function naming<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = causeOf(error as NodeJS.ErrnoException);
    throw cause === undefined ? error : new UsageError(`${path}: ${cause}`);
  }
}

function causeOf(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof UnreadableError) return error.message;
  return getSystemErrorMap().get(error.errno ?? 0)?.[1];
}
