import { useProver } from '../../session/problems/use-prover.ts';

/** Keeps the analyser at work while it is mounted. */
export function Proving(): null {
  useProver();
  return null;
}
