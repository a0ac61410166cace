import type { Platform } from '../../platform/platform.ts';

export type UsedByDeps = Pick<Platform, 'db' | 'env' | 'secrets'>;
