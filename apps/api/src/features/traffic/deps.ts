import type { Platform } from '../../platform/platform.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface TrafficDeps extends Pick<Platform, 'db'> {
  flows: FlowStore;
}
