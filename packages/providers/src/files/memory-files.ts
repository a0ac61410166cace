import { type FileRef, type FileValue, RUN_LIMITS } from '@signalbox/graph';
import { CallProblem } from '../problem.ts';
import { labelOf, newFileId } from './label.ts';
import { type NewFile, noSuchFile, type RunFiles, tooLargeMessage } from './run-files.ts';

/** The files of a run that has no server. */
export class MemoryFiles implements RunFiles {
  /** In the order in which they were written. */
  readonly all: FileRef[] = [];
  readonly #contents = new Map<string | undefined, Uint8Array>();

  async read(file: FileValue): Promise<Uint8Array> {
    const bytes = this.#contents.get(file.id);
    if (!bytes) throw noSuchFile(file);
    return bytes;
  }

  async write({ bytes, ...given }: NewFile): Promise<FileRef> {
    const file = { id: newFileId(), ...labelOf(given), size: bytes.length };
    if (file.size > RUN_LIMITS.fileBytes) throw new CallProblem(tooLargeMessage(file.name));
    this.#contents.set(file.id, bytes);
    this.all.push(file);
    return file;
  }
}
