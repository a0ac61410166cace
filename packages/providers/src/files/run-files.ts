import { type FileRef, type FileValue, isFileValue, RUN_LIMITS, sizeInWords } from '@signalbox/graph';
import { z } from 'zod';
import { CallProblem } from '../problem.ts';

/** The name and type may be as a stranger sent them. They are tidied, and a missing type is told from the name. */
export interface NewFile {
  name: string;
  type?: string;
  bytes: Uint8Array;
}

/** The files of one run. Both methods throw a `CallProblem`. */
export interface RunFiles {
  /** Refuses a reference to any file that the run doesn't hold. */
  read(file: FileValue): Promise<Uint8Array>;
  /** Refuses more than `RUN_LIMITS.fileBytes`. */
  write(file: NewFile): Promise<FileRef>;
}

export function filesOf({ files }: { files?: RunFiles }): RunFiles {
  if (files) return files;
  throw new CallProblem('Files can be read and made only in a run. Try this in a preview.');
}

/** For a tool's argument that takes a file. Its `format` gives the form a list of the files to choose from. */
export const fileArgument = z
  .unknown()
  .refine(isFileValue, 'Expected a file, such as {{input.document}}')
  .meta({ type: 'object', format: 'file' }) as unknown as z.ZodType<FileValue, FileValue>;

export function noSuchFile({ id, name }: FileValue): CallProblem {
  return new CallProblem(
    id === undefined
      ? `"${name}" only stands for a file, and has no content. Give a real file, or rehearse this step.`
      : `"${name}" is not a file of this run. A reference that was copied or made up opens nothing.`,
  );
}

export function tooLargeMessage(name: string): string {
  return `"${name}" is over the limit of ${sizeInWords(RUN_LIMITS.fileBytes)} for a file.`;
}
