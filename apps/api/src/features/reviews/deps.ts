import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Toolbox } from '../tools/toolbox.ts';

export type ReviewDeps = Pick<Platform, 'env' | 'log' | 'db' | 'pubsub' | 'timer' | 'stopping' | 'publicUrl'> &
  Pick<Runtime, 'programs' | 'runs'> & { toolbox: Toolbox };
