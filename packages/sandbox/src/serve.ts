import { Interpreter } from './interpreter.ts';
import type { Job, Outcome } from './job.ts';

/** `started` comes once the interpreter is loaded, so that loading isn't counted against a job's time. */
export type ThreadMessage = 'started' | Outcome | { broken: string };

/** A thread's whole work: gives the function that takes each job. */
export function serveJobs(post: (message: ThreadMessage) => void): (job: Job) => Promise<void> {
  let interpreter: Interpreter | undefined;
  return async (job) => {
    try {
      if (!interpreter) {
        interpreter = await Interpreter.load(job.memoryMegabytes);
        post('started');
      }
      const outcome = interpreter.run(job);
      post(outcome);
      if (!outcome.isSpent) interpreter.getReady();
    } catch (thrown) {
      post({ broken: String(thrown) });
    }
  };
}
