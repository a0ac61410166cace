export * from './generate-tests.ts';
export * from './prove-flow.ts';
