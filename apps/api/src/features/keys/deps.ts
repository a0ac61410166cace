import type { Platform } from '../../platform/platform.ts';

export type KeyDeps = Pick<Platform, 'db' | 'access'>;
