import type { Platform } from '../../platform/platform.ts';

export type ModelDeps = Pick<Platform, 'env' | 'db' | 'database' | 'log' | 'secrets'>;
