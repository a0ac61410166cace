import type { Providers } from '@signalbox/providers/answer';
import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface ChatDeps
  extends Pick<Platform, 'env' | 'sandbox' | 'log' | 'db' | 'database' | 'pubsub' | 'access' | 'secrets' | 'stopping'>,
    Pick<Runtime, 'files' | 'programs' | 'runs'> {
  flows: FlowStore;
  providers: Providers;
}
