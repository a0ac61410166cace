import type { Providers } from '@signalbox/providers/answer';
import type { Platform } from '../../platform/platform.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface CodeDraftDeps extends Pick<Platform, 'log' | 'db' | 'database' | 'stopping'> {
  flows: FlowStore;
  providers: Providers;
}
