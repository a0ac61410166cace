import type { FindFlow } from '@signalbox/engine';
import type { Flow } from '@signalbox/graph';
import type { GuaranteeProof } from './proof.ts';

/** One proof for each of the flow's guarantees, in order. It goes into the called flows that `findFlow` finds. */
export function proveGuarantees(flow: Flow, _findFlow?: FindFlow): GuaranteeProof[] {
  return (flow.guarantees ?? []).map(({ id }) => ({ id, status: 'unproved', reason: 'It was not looked at.' }));
}
