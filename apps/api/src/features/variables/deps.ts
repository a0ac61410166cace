import type { Platform } from '../../platform/platform.ts';

export type VariableDeps = Pick<Platform, 'db'>;
