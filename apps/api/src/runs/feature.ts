import type { Feature } from '../context.ts';

export const runsFeature: Feature = {};
