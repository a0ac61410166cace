import type { Feature } from '../context.ts';
import type { RunQueue } from './queue.ts';
import { Worker } from './worker.ts';

declare module '../context.ts' {
  interface Context {
    worker: Worker;
    queue: RunQueue;
  }
}

export const workersFeature: Feature = {
  setup(context) {
    context.worker = new Worker(context);
    context.queue = context.worker.queue;
  },
  start: ({ worker }) => worker.start(),
  stop: ({ worker }) => worker.stop(),
};
