import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Answerers } from '../../runtime/worker/deps.ts';
import type { FlowStore } from '../flows/flow-store.ts';

export interface EvaluationDeps
  extends Pick<Platform, 'database' | 'db' | 'duties' | 'env' | 'log' | 'pubsub' | 'sandbox' | 'stopping' | 'timer'>,
    Pick<Runtime, 'files' | 'modelCalls' | 'programs' | 'workerId'>,
    Pick<Answerers, 'governed' | 'providers'> {
  flows: FlowStore;
}
