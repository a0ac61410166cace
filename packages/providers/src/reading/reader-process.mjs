// Is sent a job, and sends back its outcome. Libraries inflate streams outside the heap, where no limit of V8's holds, so
// they get a process of their own, whose main thread watches the memory while another reads. It is JavaScript, so that
// Node can run it from source too.
import { Worker } from 'node:worker_threads';

const WATCH_EVERY_MS = 25;

function supervise({ job, thread }) {
  const { memoryBytes } = job.limits;
  const reader = new Worker(new URL(thread), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: memoryBytes / 2 ** 20 / 2 },
  });
  const giveUp = () => process.send({ isTooHeavy: true });
  reader.on('message', (outcome) => process.send(outcome));
  reader.on('error', (error) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    giveUp();
  });
  setInterval(() => process.memoryUsage.rss() > memoryBytes && giveUp(), WATCH_EVERY_MS);
}

process.once('message', supervise).on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
