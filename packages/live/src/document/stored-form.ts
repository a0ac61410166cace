import type { Edit, Flow } from '@signalbox/graph';
import { KeyedList } from './cell.ts';
import { matchByContent, matchItems } from './match.ts';
import {
  areSameIds,
  type Item,
  LISTS,
  type ListOfItems,
  type Pool,
  referenceTo,
  resolve,
  type StoredId,
} from './references.ts';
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
  const entries = memoised((list: ListOfItems) => entriesOf(list, flow, view, author));
  const entriesIn = (lists: ListOfItems[]): Entry[] => ([] as Entry[]).concat(...lists.map(entries));
  const isChanged = ({ name }: ListOfItems): boolean => itemsOf(flow, name) !== itemsOf(view.flow, name);
  const keepsIds = (list: ListOfItems): boolean =>
    entries(list).length === view.lists.get(list.name)?.nodes.length &&
    entries(list).every(({ item, shown }) => item.id === shown?.id);

  const named = LISTS.filter(({ pool }) => pool);
  const hasSameIds = named.filter(isChanged).every(keepsIds);
  const ids = hasSameIds ? view.ids : new Map(entriesIn(named).map(({ key, item }) => [key, item.id as string]));
  const keysIn = memoised((names: string[]) => {
    const targets = entriesIn(LISTS.filter(({ name }) => names.includes(name)));
    return new Map(targets.reverse().map(byId));
  });
  const claimsIn = memoised((pool: Pool) => claimsOf(entriesIn(LISTS.filter((list) => list.pool === pool))));

  const store = ({ item, shown, stored }: Entry, { pool, references }: ListOfItems): Item => {
    // Any change of ids stores those that a collision gave, which would otherwise shift with it.
    const hasId =
      !pool || hasSameIds || (item.id === shown?.id && item.id === (stored?.id as StoredId | undefined)?.[0]);
    const isRight = (field: string): boolean => areSameIds(stored?.[field] && resolve(stored[field], ids), item[field]);
    if (stored && item === shown && (hasSameIds || (hasId && references.every(([field]) => isRight(field)))))
      return stored;
    const next = { ...item };
    if (pool) next.id = hasId ? stored?.id : [item.id, claimsIn(pool).get(item.id) ?? author.claim];
    for (const [field, targets] of references) {
      if (item[field] === undefined) continue;
      next[field] = isRight(field) ? stored?.[field] : referenceTo(item[field], keysIn(targets));
    }
    return next;
  };

  const root: Item = { ...flow };
  for (const list of LISTS) {
    if (root[list.name] === undefined) continue;
    root[list.name] =
      hasSameIds && !isChanged(list)
        ? view.lists.get(list.name)?.stored
        : new KeyedList(entries(list).map((entry) => [entry.key, store(entry, list)]));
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

function entriesOf({ name, pool, formOf }: ListOfItems, flow: Flow, view: View, { newKey, edits }: Author): Entry[] {
  const [before, after] = [itemsOf(view.flow, name) ?? [], itemsOf(flow, name) ?? []];
  const formerIds = formerIdsOf(edits, pool === 'agents' ? 'changeAgent' : 'change');
  const matches = pool
    ? matchItems(before, after, [({ id }, _, side) => (side === 'before' ? id : formerIds.get(id)), ({ id }) => id])
    : matchByContent(before, after);
  const list = view.lists.get(name);
  return after.map((item, at) => {
    const match = before[matches[at] ?? -1];
    const was = match && formOf?.(match) === formOf?.(item) ? (matches[at] as number) : -1;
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
