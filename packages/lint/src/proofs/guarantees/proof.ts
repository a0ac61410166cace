import { type Flow, type Guarantee, guaranteeName, type Script } from '@signalbox/graph';
import { type Problem, problemOf } from '../../problem.ts';

/** What is known of one guarantee. Each `reason` is a sentence or two. */
export type GuaranteeProof = { id: string } & Finding;

export type Finding =
  | { status: 'proved' }
  /** No input fits its `given`. */
  | { status: 'empty' }
  /** The engine has played the `witness`, and `reason` says what happens in it. */
  | { status: 'broken'; witness: Script; reason: string }
  /** `lostAt` is the step at which the analyser lost track. `missing` is an id that a called flow doesn't have. */
  | { status: 'unproved'; reason: string; lostAt?: string; missing?: string };

export type GuaranteeStatus = GuaranteeProof['status'];

/** `proofs` are in the order of the flow's guarantees. */
export function problemsOfProofs(flow: Flow, proofs: GuaranteeProof[]): Problem[] {
  return proofs.flatMap((proof, place) => {
    const at = proof.id;
    const name = guaranteeName(flow.guarantees?.[place] as Guarantee, flow);
    switch (proof.status) {
      case 'broken':
        return problemOf('broken-guarantee', {
          at,
          message: `A run can break the guarantee: ${name}. ${proof.reason}`,
          witness: proof.witness,
        });
      case 'empty':
        return problemOf('empty-guarantee', {
          at,
          place: ['given'],
          message: `No input fits this guarantee, so it says nothing of any run: ${name}.`,
        });
      case 'unproved':
        return proof.missing === undefined
          ? problemOf('unproved-guarantee', { at, message: `This guarantee is not proved: ${name}. ${proof.reason}` })
          : problemOf('broken-reference', { at, message: proof.reason });
      default:
        return [];
    }
  });
}
