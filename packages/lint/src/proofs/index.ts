export * from './behaviour/behaviour.ts';
export * from './behaviour/compare-behaviour.ts';
export * from './generate-tests.ts';
export { failsChecks } from './guarantees/fails.ts';
export type { GuaranteeProof, GuaranteeStatus } from './guarantees/proof.ts';
export { proveGuarantees } from './guarantees/prove.ts';
export { suggestGuarantees } from './guarantees/suggest.ts';
export * from './impossible.ts';
export * from './prove-flow.ts';
