import { fork } from 'node:child_process';
import { on } from 'node:events';
import pLimit from 'p-limit';
import type { Contents, ReadJob } from './contents.ts';
import { UnreadableFile } from './unreadable.ts';

export type Outcome = { contents: Contents } | { refusal: string } | { isTooHeavy: true };

/** The build puts both files beside the chunk that holds this module. */
const [PROCESS_FILE, THREAD_FILE] = import.meta.url.endsWith('.ts')
  ? ['./reader-process.mjs', './reader-thread-from-source.mjs']
  : ['./reader-process.js', './reader-thread.js'];

/** Each may take all of its memory. */
const inTurn = pLimit(2);

/** Reads in a process of its own, which is ended at the limits of time and memory. */
export function readIsolated(job: ReadJob, cancelled?: AbortSignal): Promise<Contents> {
  return inTurn(async () => {
    cancelled?.throwIfAborted();
    const { seconds, memoryBytes } = job.limits;
    const reader = fork(new URL(PROCESS_FILE, import.meta.url), {
      env: {},
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const late = AbortSignal.timeout(seconds * 1000);
    const signal = cancelled ? AbortSignal.any([late, cancelled]) : late;
    try {
      // A reader that can't take it ends too, and that is reported below.
      reader.send({ job, thread: new URL(THREAD_FILE, import.meta.url).href }, () => {});
      for await (const [outcome] of on(reader, 'message', { signal, close: ['close'] }) as AsyncIterable<[Outcome]>) {
        if ('contents' in outcome) return outcome.contents;
        throw 'refusal' in outcome
          ? new UnreadableFile(outcome.refusal)
          : past(`${memoryBytes / 2 ** 30} GB of memory`);
      }
      throw new UnreadableFile(`could not be read, as its reader ended with ${reader.signalCode ?? reader.exitCode}.`);
    } catch (thrown) {
      throw late.aborted ? past(`${seconds} s`) : thrown;
    } finally {
      reader.kill('SIGKILL');
    }
  });
}

function past(limit: string): UnreadableFile {
  return new UnreadableFile(`can't be read within the limit of ${limit}. Split it into several files.`);
}
