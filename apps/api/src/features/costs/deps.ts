import type { Platform } from '../../platform/platform.ts';

export type CostDeps = Pick<Platform, 'env' | 'db' | 'database' | 'log'>;
