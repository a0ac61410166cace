import type { Providers } from '@signalbox/providers/answer';
import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface ReplayDeps
  extends Pick<Platform, 'env' | 'sandbox' | 'log' | 'db' | 'database' | 'stopping'>,
    Pick<Runtime, 'programs' | 'runs' | 'files' | 'modelCalls'> {
  flows: FlowStore;
  providers: Providers;
}
