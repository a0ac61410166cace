import { parentPort, workerData } from 'node:worker_threads';
import type { ReadJob } from './contents.ts';
import type { Outcome } from './isolated.ts';
import { runJob } from './run-job.ts';
import { UnreadableFile } from './unreadable.ts';

const EXPECTED = { pdf: 'a PDF', office: 'a DOCX or XLSX file', html: 'HTML', csv: 'CSV', text: 'text' };

async function outcomeOf(job: ReadJob): Promise<Outcome> {
  try {
    return { contents: await runJob(job) };
  } catch (thrown) {
    if (thrown instanceof UnreadableFile) return { refusal: thrown.message };
    // A library that is missing is no fault of the file's.
    if (/MODULE_NOT_FOUND/.test((thrown as NodeJS.ErrnoException).code ?? '')) throw thrown;
    return { refusal: `is damaged, or is not ${EXPECTED[job.format]}.` };
  }
}

parentPort?.postMessage(await outcomeOf(workerData));
