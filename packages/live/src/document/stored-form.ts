import type { Edit, Flow } from '@signalbox/graph';
import { matchByContent, matchItems } from './match.ts';
import { type Item, LISTS, type ListOfItems, resolve, type StoredId } from './references.ts';
import { itemsOf, type View } from './view.ts';

export interface Author {
  newKey(): string;
  /** For the ids that this write gives. */
  claim: string;
  /** The edits that made the flow. They tell an item with a new id from a new item. */
  edits: Edit[];
}

interface Entry {
  key: string;
  item: Item;
  /** As the view has it, and as it is stored. Absent for a new item. */
  shown?: Item;
  stored?: Item;
}

/** `flow` as the tree is to hold it: each item under its hidden key, and each reference by its target's. */
export function storedFormOf(flow: Flow, view: View, author: Author): object {
  const lists = new Map(LISTS.map((list) => [list.name, entriesOf(list, flow, view, author)]));
  const entriesIn = (names: string[]): Entry[] => names.flatMap((name) => lists.get(name) ?? []);
  const named = entriesIn(LISTS.flatMap(({ name, pool }) => (pool ? [name] : [])));
  const hasSameIds = named.length === view.ids.size && named.every(({ item, shown }) => item.id === shown?.id);
  const ids = hasSameIds ? view.ids : new Map(named.map(({ key, item }) => [key, item.id as string]));
  const keysIn = memoised((names: string[]) => new Map(entriesIn(names).reverse().map(byId)));
  const claimsIn = memoised((pool: string) =>
    claimsOf(entriesIn(LISTS.flatMap((list) => (list.pool === pool ? [list.name] : [])))),
  );

  const store = ({ item, shown, stored }: Entry, { pool, references }: ListOfItems): Item => {
    if (stored && item === shown && hasSameIds) return stored;
    const next = { ...item };
    // Any change of ids stores those that a collision gave, which would otherwise shift with it.
    if (pool) next.id = hasSameIds ? stored?.id : [item.id, claimsIn(pool).get(item.id) ?? author.claim];
    for (const [field, targets] of references) {
      if (item[field] === undefined) continue;
      const isRight = stored?.[field] !== undefined && resolve(stored[field], ids) === item[field];
      next[field] = isRight ? stored[field] : [keysIn(targets).get(item[field]) ?? null, item[field]];
    }
    return next;
  };

  const root: Item = { ...flow };
  for (const list of LISTS) {
    if (root[list.name] !== undefined) {
      root[list.name] = new Map(entriesIn([list.name]).map((entry) => [entry.key, store(entry, list)]));
    }
  }
  return root;
}

const byId = ({ item, key }: Entry): [unknown, string] => [item.id, key];

function memoised<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

/** By id, the claim of the item that keeps it. */
function claimsOf(entries: Entry[]): Map<unknown, string> {
  const stored = entries.map((entry) => (entry.stored?.id ?? []) as Partial<StoredId>);
  const kept = stored.filter(([id], at) => id === entries[at]?.item.id && id === entries[at]?.shown?.id);
  return new Map(kept as StoredId[]);
}

function entriesOf({ name, pool }: ListOfItems, flow: Flow, view: View, { newKey, edits }: Author): Entry[] {
  const [before, after] = [itemsOf(view.flow, name) ?? [], itemsOf(flow, name) ?? []];
  const formerIds = formerIdsOf(edits, pool === 'agents' ? 'changeAgent' : 'change');
  const matches = pool
    ? matchItems(before, after, [({ id }, _, side) => (side === 'before' ? id : formerIds.get(id)), ({ id }) => id])
    : matchByContent(before, after);
  const list = view.lists.get(name);
  return after.map((item, at) => {
    const was = matches[at] ?? -1;
    return { key: list?.nodes[was]?.key ?? newKey(), item, shown: before[was], stored: list?.stored[was] };
  });
}

/** By each id that the edits give, the id that its item had before them. */
function formerIdsOf(edits: Edit[], type: 'change' | 'changeAgent'): Map<unknown, string> {
  const former = new Map<unknown, string>();
  for (const edit of edits) {
    if (edit.type !== type || (edit.place[0] ?? 'id') !== 'id') continue;
    const first = former.get(edit.id) ?? edit.id;
    former.delete(edit.id);
    former.set(edit.place.length === 0 ? Object(edit.value).id : edit.value, first);
  }
  return former;
}
