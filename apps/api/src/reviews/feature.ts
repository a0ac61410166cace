import type { Feature } from '../context.ts';

export const reviewsFeature: Feature = {};
