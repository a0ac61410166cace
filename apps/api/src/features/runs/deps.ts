import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface RunDeps
  extends Pick<Platform, 'log' | 'db' | 'database' | 'pubsub' | 'timer' | 'stopping'>,
    Pick<Runtime, 'programs' | 'runs' | 'requests'> {
  flows: FlowStore;
}
