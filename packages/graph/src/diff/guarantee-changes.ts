import { type Json, sameContent } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import type { Guarantee } from '../document/guarantees.ts';
import { describeGuarantee } from '../guarantees/words.ts';

export interface GuaranteeChange {
  /** `reworded`: it claims something else, or is about other runs. */
  kind: 'added' | 'removed' | 'reworded' | 'renamed';
  id: string;
  /** A whole sentence. */
  text: string;
}

/** A step's new name is no change to the guarantees that speak of it. */
export function guaranteeChanges(before: Flow, after: Flow): GuaranteeChange[] {
  const [olds, news] = [byId(before), byId(after)];
  const removed = [...olds.values()]
    .filter(({ id }) => !news.has(id))
    .map((old): GuaranteeChange => ({ kind: 'removed', id: old.id, text: `Removed ${inFull(old, before)}.` }));
  const others = [...news.values()].flatMap((now): GuaranteeChange[] => {
    const { id } = now;
    const old = olds.get(id);
    if (!old) return [{ kind: 'added', id, text: `Added ${inFull(now, after)}.` }];
    if (!sameContent(substanceOf(old, before), substanceOf(now, after))) {
      const text = `Reworded ${inFull(now, after)}. It was: ${describeGuarantee(old, before)}.`;
      return [{ kind: 'reworded', id, text }];
    }
    if ((old.name ?? '') === (now.name ?? '')) return [];
    return [{ kind: 'renamed', id, text: `Renamed ${inFull(now, after)}.` }];
  });
  return [...removed, ...others];
}

function byId({ guarantees = [] }: Flow): Map<string, Guarantee> {
  return new Map(guarantees.map((guarantee) => [guarantee.id, guarantee]));
}

/** A connection that it names stands for something else once it leaves another step, or by another exit. */
function substanceOf({ name: _, ...substance }: Guarantee, { connections = [] }: Flow): Json {
  const named = (substance.after ?? []).map((id) => connections.find((connection) => connection.id === id));
  return [substance as Json, named.map((connection) => [connection?.from ?? null, connection?.exit ?? null])];
}

function inFull(guarantee: Guarantee, flow: Flow): string {
  return `the guarantee${guarantee.name ? ` "${guarantee.name}"` : ''}: ${describeGuarantee(guarantee, flow)}`;
}
