import type { Platform } from '../../platform/platform.ts';

export type OperationsDeps = Pick<Platform, 'database' | 'metrics'>;
