import type { Platform } from '../../platform/platform.ts';
import type { RunQueue } from '../../runtime/queue/queue.ts';
import type { Runtime } from '../../runtime/runtime.ts';

export interface UserDeps extends Pick<Platform, 'database' | 'db' | 'pubsub' | 'stopping'>, Pick<Runtime, 'runs'> {
  queue: RunQueue;
}
