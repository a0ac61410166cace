import { claimFieldsOf } from '@signalbox/graph';
import { hasSameMembers } from './node.ts';

/** Steps, connections, notes and guarantees share one set of ids, and agents have their own. */
export type Pool = 'drawn' | 'agents';

export interface ListOfItems {
  name: string;
  pool?: Pool;
  /** The fields that hold another item's id or a list of ids, each with the lists in which that item may be. */
  references: [field: string, lists: string[]][];
  /** An item whose form changes becomes a new one, so that no merge gives half of each form. */
  formOf?: (item: Item) => string;
}

/** The flow's lists whose items have an id, or refer to one. */
export const LISTS: ListOfItems[] = [
  {
    name: 'steps',
    pool: 'drawn',
    references: [
      ['parent', ['steps']],
      ['agent', ['agents']],
    ],
  },
  {
    name: 'connections',
    pool: 'drawn',
    references: [
      ['from', ['steps']],
      ['to', ['steps']],
    ],
  },
  { name: 'notes', pool: 'drawn', references: [] },
  {
    name: 'guarantees',
    pool: 'drawn',
    references: [
      ['step', ['steps']],
      ['after', ['steps', 'connections']],
      ['always', ['steps']],
      ['never', ['steps']],
      ['once', ['steps']],
    ],
    formOf: claimFieldsOf,
  },
  { name: 'agents', pool: 'agents', references: [] },
  { name: 'dismissed', references: [['at', ['steps', 'connections']]] },
];

/**
 * An id as it is stored. Of two items that came to want one id, the one with the earlier claim has it. Items with the
 * same claim share it, as they did in the file that they came from.
 */
export type StoredId = [id: string, claim: string];

/** A reference as it is stored: the hidden key of its target, and what to show if that is gone. */
export type StoredReference = [key: string | null, written: unknown];

export type Item = Record<string, unknown>;

/** `stored` is a reference, or a list of them. */
export function resolve(stored: unknown, ids: ReadonlyMap<string, string>): unknown {
  const [key, written] = stored as StoredReference;
  if (Array.isArray(key)) return (stored as unknown[]).map((each) => resolve(each, ids));
  return ids.get(key ?? '') ?? written;
}

export function referenceTo(id: unknown, keys: ReadonlyMap<unknown, string>): StoredReference | unknown[] {
  return Array.isArray(id) && id.length > 0 ? id.map((each) => referenceTo(each, keys)) : [keys.get(id) ?? null, id];
}

export function areSameIds(one: unknown, other: unknown): boolean {
  return one === other || (Array.isArray(one) && hasSameMembers(one, other));
}
