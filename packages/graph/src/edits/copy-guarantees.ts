import { type Json, sameContent } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import type { Guarantee } from '../document/guarantees.ts';
import { anchorsOf, withReferences } from '../guarantees/claims.ts';

/** Those that speak only of what is in the copy. One about the outcome speaks of the whole flow. */
export function guaranteesWithin(copy: Flow, flow: Flow): Guarantee[] {
  const copied = new Set([...copy.steps, ...(copy.connections ?? [])].map(({ id }) => id));
  return (flow.guarantees ?? []).filter((guarantee) => {
    const named = anchorsOf(guarantee, flow);
    return named.length > 0 ? named.every((id) => copied.has(id)) : copy.steps.length === flow.steps.length;
  });
}

/** A copy's guarantees under their new ids, less those that the flow has already, as after a cut. */
export function guaranteesToAdd(flow: Flow, copy: Flow, rename: (id: string) => string): Guarantee[] {
  const isPresent = (guarantee: Guarantee): boolean =>
    (flow.guarantees ?? []).some((own) => sameContent({ ...own, id: guarantee.id } as Json, guarantee as Json));
  return (copy.guarantees ?? [])
    .map((guarantee) => ({ ...withReferences(guarantee, copy, rename), id: rename(guarantee.id) }))
    .filter((guarantee) => !isPresent(guarantee));
}
