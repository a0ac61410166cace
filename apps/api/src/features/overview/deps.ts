import type { Platform } from '../../platform/platform.ts';

export type OverviewDeps = Pick<Platform, 'db' | 'database' | 'timer' | 'stopping'>;
