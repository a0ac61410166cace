import { type FileValue, modelFormOf } from '@signalbox/graph';

/** Each is sent again with every request, and a request has a limit. */
const SHOWN_AT_ONCE = 5;

/** The files that a chat's user has attached. */
export class AttachedFiles {
  private shown: FileValue[] = [];
  private untaken: FileValue | undefined;

  /** Call it for each message that is taken up, whether or not it has a file. */
  heard(file: FileValue | undefined): void {
    this.untaken = file;
    if (file && modelFormOf(file.type)) this.shown = [...this.shown, file].slice(-SHOWN_AT_ONCE);
  }

  /** The latest message's file, given once: a Prompt that asks for a second file must not take the first again. */
  take(): FileValue | undefined {
    const file = this.untaken;
    this.untaken = undefined;
    return file;
  }

  isShown(file: FileValue): boolean {
    return this.shown.includes(file);
  }

  /** A file that a model refuses would otherwise fail every later turn too. */
  stopShowing(): void {
    this.shown = [];
  }
}
