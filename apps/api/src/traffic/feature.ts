import type { Feature } from '../context.ts';

export const trafficFeature: Feature = {};
