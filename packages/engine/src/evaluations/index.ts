export * from './data-set.ts';
export type * from './plan.ts';
export type * from './results.ts';
