import type { Feature } from '../context.ts';

export const feedFeature: Feature = {};
