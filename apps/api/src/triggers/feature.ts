import type { Feature } from '../context.ts';

export const triggersFeature: Feature = {};
