import type { Feature } from '../context.ts';

export const gatewayFeature: Feature = {};
