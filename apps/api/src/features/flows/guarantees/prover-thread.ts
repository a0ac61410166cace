import { parentPort } from 'node:worker_threads';
import type { Flow } from '@signalbox/graph';
import { failsChecks, type GuaranteeProof, proveGuarantees } from '@signalbox/lint/proofs';

export interface Job {
  flow: Flow;
  called: Map<string, Flow>;
}

export type Proof = GuaranteeProof & { fails: boolean };

const proofsOf = ({ flow, called }: Job): Proof[] =>
  proveGuarantees(flow, (slug) => called.get(slug)).map((proof) => ({ ...proof, fails: failsChecks(proof) }));

parentPort?.on('message', (job: Job) => parentPort?.postMessage(proofsOf(job)));
