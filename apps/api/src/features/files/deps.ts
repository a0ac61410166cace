import type { Platform } from '../../platform/platform.ts';
import type { Runtime } from '../../runtime/runtime.ts';

export type FileDeps = Pick<Platform, 'db' | 'database' | 'timer' | 'stopping'> & Pick<Runtime, 'files'>;
