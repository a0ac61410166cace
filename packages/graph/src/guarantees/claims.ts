import type { ValueCheck } from '@signalbox/conditions';
import type { Guarantee } from '../document/guarantees.ts';
import type { Outcome } from '../document/steps.ts';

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

/** An id that a guarantee names. Only in `after` may it be a connection's. */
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

export function checksOf(guarantee: Guarantee): { field: 'given' | 'requires'; check: ValueCheck }[] {
  return (['given', 'requires'] as const).flatMap((field) => {
    const check = guarantee[field];
    return check ? [{ field, check }] : [];
  });
}

/** The same guarantee about other ids. */
export function withReferences(guarantee: Guarantee, idOf: (id: string) => string): Guarantee {
  const renamed = structuredClone(guarantee);
  for (const { id, place } of referencesOf(guarantee)) {
    if (place.length === 1) renamed[place[0]] = idOf(id);
    else renamed[place[0]]?.splice(place[1], 1, idOf(id));
  }
  return renamed;
}

const CLAIM_FIELDS = ['step', 'after', 'requires', 'always', 'never', 'once', 'outcome'];

/** Which of a claim's fields an item has. Two edits of a guarantee merge into a valid one only where these agree. */
export function claimFieldsOf(item: Record<string, unknown>): string {
  return CLAIM_FIELDS.filter((field) => item[field] !== undefined).join();
}
