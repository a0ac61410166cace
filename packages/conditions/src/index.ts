export * from './condition.ts';
export * from './values.ts';
