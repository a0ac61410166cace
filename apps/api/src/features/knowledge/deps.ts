import type { Platform } from '../../platform/platform.ts';

export type KnowledgeDeps = Pick<Platform, 'db'>;
