import type { Feature } from '../platform/context.ts';
import type { RunQueue } from '../runtime/queue/queue.ts';
import { Worker } from '../runtime/worker/worker.ts';

declare module '../platform/context.ts' {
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
