import type { Flow } from '@signalbox/graph';
import { callProblems } from '@signalbox/lint';
import { type Proofs, proveFlow } from '@signalbox/lint/proofs';
import { expose } from 'comlink';

const prover = {
  prove(flow: Flow, called?: ReadonlyMap<string, Flow>): Proofs {
    const findFlow = (name: string): Flow | undefined => called?.get(name);
    const proofs = proveFlow(flow, findFlow);
    return { ...proofs, problems: [...callProblems(flow, findFlow), ...proofs.problems] };
  },
};
export type Prover = typeof prover;

expose(prover);
