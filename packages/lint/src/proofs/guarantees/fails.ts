import type { GuaranteeProof } from './proof.ts';

/**
 * Whether it fails `signalbox test` and blocks Publish. One that names a step which a called flow has lost does too, or
 * deleting that step would quietly end the guarantee.
 */
export function failsChecks(proof: GuaranteeProof): boolean {
  return proof.status === 'broken' || (proof.status === 'unproved' && proof.missing !== undefined);
}
