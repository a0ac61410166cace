import type { Feature } from '../context.ts';

export const workersFeature: Feature = {};
