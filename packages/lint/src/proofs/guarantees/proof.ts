import type { Script } from '@signalbox/graph';

/** What is known of one guarantee. Each `reason` is a sentence or two. */
export type GuaranteeProof = { id: string } & (
  | { status: 'proved' }
  /** No input fits its `given`. */
  | { status: 'empty' }
  /** The engine has played the `witness`, and `reason` says what happens in it. */
  | { status: 'broken'; witness: Script; reason: string }
  /** `lostAt` is the step at which the analyser lost track. `missing` is an id that a called flow doesn't have. */
  | { status: 'unproved'; reason: string; lostAt?: string; missing?: string }
);

export type GuaranteeStatus = GuaranteeProof['status'];
