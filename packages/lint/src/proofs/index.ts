export * from './generate-tests.ts';
export * from './impossible.ts';
export * from './prove-flow.ts';
