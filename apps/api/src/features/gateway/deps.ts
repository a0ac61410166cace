import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { HeldCalls } from './held-calls.ts';

export interface GatewayDeps
  extends Pick<Platform, 'log' | 'db' | 'database' | 'pubsub' | 'timer' | 'access' | 'stopping'>,
    Pick<Runtime, 'runs' | 'requests' | 'workerId'> {
  toolbox: Toolbox;
  heldCalls: HeldCalls;
}
