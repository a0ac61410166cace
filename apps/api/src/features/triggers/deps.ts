import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface TriggerDeps
  extends Pick<Platform, 'db' | 'database' | 'log' | 'pubsub' | 'secrets' | 'timer' | 'stopping' | 'publicUrl'>,
    Pick<Runtime, 'runs' | 'files'> {
  flows: FlowStore;
}
