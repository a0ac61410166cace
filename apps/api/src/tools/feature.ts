import type { Feature } from '../context.ts';

export const toolsFeature: Feature = {};
