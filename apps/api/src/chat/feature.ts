import type { Feature } from '../context.ts';

export const chatFeature: Feature = {};
