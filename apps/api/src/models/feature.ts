import type { Feature } from '../context.ts';

export const modelsFeature: Feature = {};
