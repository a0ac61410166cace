import type { Platform } from '../../platform/platform.ts';

export type FolderDeps = Pick<Platform, 'access' | 'db' | 'database'>;
