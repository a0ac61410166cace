import type { Platform } from '../../platform/platform.ts';

export type EditingDeps = Pick<Platform, 'access' | 'db' | 'log' | 'pubsub'>;
