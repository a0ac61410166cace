/** Steps, connections and notes share one set of ids, and agents have their own. */
export type Pool = 'drawn' | 'agents';

export interface ListOfItems {
  name: string;
  pool?: Pool;
  /** The fields that hold another item's id, each with the lists in which that item may be. */
  references: [field: string, lists: string[]][];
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

export function resolve(stored: unknown, ids: ReadonlyMap<string, string>): unknown {
  const [key, written] = stored as StoredReference;
  return ids.get(key ?? '') ?? written;
}
