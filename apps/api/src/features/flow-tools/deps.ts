import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { FlowStore } from '../flows/flow-store.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { PublishedTools } from './published-tools.ts';

export interface FlowToolDeps
  extends Pick<Platform, 'db' | 'log' | 'pubsub' | 'stopping' | 'publicUrl'>,
    Pick<Runtime, 'files' | 'programs' | 'runs'> {
  flows: FlowStore;
  toolbox: Toolbox;
  published: PublishedTools;
}
