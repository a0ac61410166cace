import type { Flow, FlowTest } from '@signalbox/graph';
import type { Problem } from '../problem.ts';

export interface Proofs {
  problems: Problem[];
  /** The steps whose conditions and templates were all settled. */
  proved: string[];
  /** The steps at which something could not be settled within the budget. */
  notProved: string[];
  /** The connections that no run can take. */
  impossible: string[];
}

export interface GeneratedTests {
  tests: FlowTest[];
  unreached: { connection: string; reason: string }[];
}

export function proveFlow(flow: Flow): Proofs {
  return { problems: [], proved: [], notProved: flow.steps.map((step) => step.id), impossible: [] };
}

export function generateTests(flow: Flow): GeneratedTests {
  return {
    tests: [],
    unreached: (flow.connections ?? []).map(({ id }) => ({ connection: id, reason: 'No script was found.' })),
  };
}
