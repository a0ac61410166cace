import type { Feature } from '../context.ts';

export const auditFeature: Feature = {};
