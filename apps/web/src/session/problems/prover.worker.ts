import type { Flow } from '@signalbox/graph';
import { type Proofs, proveFlow } from '@signalbox/lint/proofs';
import { expose } from 'comlink';

const prover = {
  prove: (flow: Flow, called?: ReadonlyMap<string, Flow>): Proofs => proveFlow(flow, (name) => called?.get(name)),
};
export type Prover = typeof prover;

expose(prover);
