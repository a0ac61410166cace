import { StartupError } from '@signalbox/api';
import { UsageError } from '../usage-error.ts';

/** Turns what the operator can put right, a file that can't be read or written included, into one line. */
export async function explained<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StartupError) throw new UsageError(error.message);
    if (error instanceof Error && 'syscall' in error)
      throw new UsageError(`A file or folder can't be used: ${error.message}`);
    throw error;
  }
}
