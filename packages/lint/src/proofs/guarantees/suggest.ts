import type { FindFlow } from '@signalbox/engine';
import type { Flow, Guarantee } from '@signalbox/graph';

/** A few guarantees that are proved today and worth keeping, best first. Their ids are free in the flow. */
export function suggestGuarantees(_flow: Flow, _findFlow?: FindFlow): Guarantee[] {
  return [];
}
