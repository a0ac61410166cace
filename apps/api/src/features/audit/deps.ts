import type { Platform } from '../../platform/platform.ts';

export type AuditDeps = Pick<Platform, 'db'>;
