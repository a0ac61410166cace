import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface ReplayDeps
  extends Pick<Platform, 'sandbox' | 'log' | 'db' | 'database' | 'stopping'>,
    Pick<Runtime, 'programs' | 'runs'> {
  flows: FlowStore;
}
