import type { ValueCheck } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import type { Guarantee } from '../document/guarantees.ts';
import type { Outcome } from '../document/steps.ts';
import { withValueAt } from '../edits/place.ts';

export type Claim =
  /** Each execution has one of `after` upstream of it, or starts with `requires` true. `after` may be empty. */
  | { kind: 'guarded'; step: string; after: string[]; requires?: ValueCheck }
  | { kind: 'always'; steps: string[] }
  | { kind: 'never'; steps: string[] }
  | { kind: 'once'; step: string }
  | { kind: 'outcome'; outcomes: Outcome[] };

export function claimOf({ step, after = [], requires, always, never, once, outcome = [] }: Guarantee): Claim {
  if (step !== undefined) return { kind: 'guarded', step, after, requires };
  if (always) return { kind: 'always', steps: always };
  if (never) return { kind: 'never', steps: never };
  return once === undefined ? { kind: 'outcome', outcomes: outcome } : { kind: 'once', step: once };
}

/** An id that a guarantee names. Only in `after` may it be a connection's. `sub/pay` is in the flow that `sub` calls. */
export interface GuaranteeReference {
  id: string;
  place: [field: 'step' | 'once'] | [field: 'after' | 'always' | 'never', index: number];
}

export function referencesOf(guarantee: Guarantee): GuaranteeReference[] {
  const single = (['step', 'once'] as const).flatMap((field): GuaranteeReference[] => {
    const id = guarantee[field];
    return id === undefined ? [] : [{ id, place: [field] }];
  });
  const listed = (['after', 'always', 'never'] as const).flatMap((field) =>
    (guarantee[field] ?? []).map((id, index): GuaranteeReference => ({ id, place: [field, index] })),
  );
  return [...single, ...listed];
}

/** The step or connection of the flow itself that each reference rests on: for `sub/pay`, that is `sub`. */
export function anchorsOf(guarantee: Guarantee, flow: Flow): string[] {
  return referencesOf(guarantee).map(({ id }) => anchorOf(id, flow));
}

export function anchorOf(id: string, { steps, connections = [] }: Flow): string {
  // An id of the flow's own may have a slash in it too.
  const isOwn = !id.includes('/') || [...steps, ...connections].some((item) => item.id === id);
  return isOwn ? id : id.slice(0, id.indexOf('/'));
}

export function checksOf(guarantee: Guarantee): { field: 'given' | 'requires'; check: ValueCheck }[] {
  return (['given', 'requires'] as const).flatMap((field) => {
    const check = guarantee[field];
    return check ? [{ field, check }] : [];
  });
}

/** The same guarantee, once the flow's steps and connections have other ids. */
export function withReferences(guarantee: Guarantee, flow: Flow, idOf: (id: string) => string): Guarantee {
  return referencesOf(guarantee).reduce((renamed, { id, place }) => {
    const anchor = anchorOf(id, flow);
    return withValueAt(renamed, place, idOf(anchor) + id.slice(anchor.length));
  }, guarantee);
}

const CLAIM_FIELDS = ['step', 'after', 'requires', 'always', 'never', 'once', 'outcome'];

/** Which of a claim's fields an item has. Two edits of a guarantee merge into a valid one only where these agree. */
export function claimFieldsOf(item: Record<string, unknown>): string {
  return CLAIM_FIELDS.filter((field) => item[field] !== undefined).join();
}
