import type { Feature } from '../context.ts';

export const replayFeature: Feature = {};
