import { type Flow, namePool } from '@signalbox/graph';
import { hasSameMembers, type Node } from './node.ts';
import { areSameIds, type Item, LISTS, type Pool, resolve, type StoredId } from './references.ts';

/** The flow that a tree stands for. */
export interface View {
  flow: Flow;
  /** By hidden key, the id of each item that has one. */
  ids: ReadonlyMap<string, string>;
  /** By list, its nodes and their stored values, in the order of the flow's items. */
  lists: ReadonlyMap<string, { nodes: Node[]; stored: Item[] }>;
}

export const itemsOf = (flow: Flow | undefined, list: string): Item[] | undefined => flow && Reflect.get(flow, list);

/** Gives each item an id of its own, and each reference its target's. What is as it was in `earlier` is taken from it. */
export function viewOf(root: Node, earlier?: View): View {
  const lists: View['lists'] = new Map(
    LISTS.map(({ name }) => {
      const { shown, value = NONE } = root.child(name);
      if ((value as Item[]).length !== shown.length) throw new TypeError(`The flow's ${name} are not a list.`);
      return [name, { nodes: shown, stored: value as Item[] }];
    }),
  );
  const ids = earlier && haveSameIds(lists, earlier.lists) ? earlier.ids : idsOf(lists);
  const flow = { ...(root.value as Item) };
  for (const { name, pool, references } of LISTS) {
    const [list, was, before] = [lists.get(name), earlier?.lists.get(name), itemsOf(earlier?.flow, name)];
    if (!list || flow[name] === undefined) continue;
    const isSettled = ids === earlier?.ids;
    const known = isSettled ? undefined : new Map(was?.nodes.map((node, at) => [node, before?.[at]]));
    const items = list.stored.map((stored, at) => {
      if (isSettled && stored === was?.stored[at]) return before?.[at];
      const node = list.nodes[at] as Node;
      const item = { ...stored, ...(pool && { id: ids.get(node.key) }) } as Item;
      const old = known?.get(node) ?? before?.[at];
      for (const [field] of references) {
        if (!(field in item)) continue;
        const target = resolve(item[field], ids);
        item[field] = areSameIds(target, old?.[field]) ? old?.[field] : target;
      }
      return hasSameMembers(item, old) ? old : item;
    });
    flow[name] = hasSameMembers(items, before) ? before : items;
  }
  return { flow: earlier && hasSameMembers(flow, earlier.flow) ? earlier.flow : (flow as unknown as Flow), ids, lists };
}

const NONE: Item[] = [];

function haveSameIds(now: View['lists'], before: View['lists']): boolean {
  return [...now].every(([name, { nodes, stored }]) => {
    const was = before.get(name);
    return hasSameMembers(nodes, was?.nodes) && stored.every(({ id }, at) => id === was?.stored[at]?.id);
  });
}

function idsOf(lists: View['lists']): Map<string, string> {
  const ids = new Map<string, string>();
  for (const pool of ['drawn', 'agents'] satisfies Pool[]) {
    const wishes = LISTS.filter((list) => list.pool === pool)
      .flatMap(({ name }) => lists.get(name)?.nodes ?? [])
      .map(({ key, value }) => {
        const [id, claim] = (value as Item).id as StoredId;
        return { key, id, claim };
      });
    const first = new Map<string, string>();
    for (const { id, claim } of wishes) if (claim <= (first.get(id) ?? claim)) first.set(id, claim);
    const fresh = namePool(first.keys());
    for (const { key, id, claim } of wishes) ids.set(key, first.get(id) === claim ? id : fresh(id));
  }
  return ids;
}
