import type { Feature } from '../context.ts';

export const knowledgeFeature: Feature = {};
