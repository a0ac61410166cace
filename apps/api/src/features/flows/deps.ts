import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from './flow-store.ts';
import type { Prover } from './guarantees/prover.ts';

export interface FlowDeps
  extends Pick<Platform, 'sandbox' | 'duties' | 'settings' | 'log' | 'db' | 'pubsub' | 'timer' | 'stopping'>,
    Pick<Runtime, 'runs'> {
  flows: FlowStore;
  prover: Prover;
}
