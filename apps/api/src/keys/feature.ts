import type { Feature } from '../context.ts';

export const keysFeature: Feature = {};
