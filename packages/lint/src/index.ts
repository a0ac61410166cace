export * from './dismissed.ts';
export * from './echoes.ts';
export * from './lint-flow.ts';
export * from './problem.ts';
export { readPointOf } from './reading/sites.ts';
export { clockFaultOf } from './rules/bad-clock.ts';
export { requiredInputsOf } from './rules/clock-needs-input.ts';
export { FALLBACK_CONNECTION, fallbackStep } from './rules/no-fallback.ts';
export * from './tool-problems.ts';
