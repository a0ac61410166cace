import { isObject, type Json, type JsonObject, type PathKey } from '@signalbox/conditions';

/** A list of objects, and where in the value it is. */
export interface ValueTable {
  keys: PathKey[];
  items: JsonObject[];
}

const MOST_TABLES = 20;

/** The lists of objects in a value, outermost first. Those inside another list are left to the tree. */
export function tablesIn(root: Json): ValueTable[] {
  const tables: ValueTable[] = [];
  const queue: [PathKey[], Json][] = [[[], root]];
  for (const [keys, value] of queue) {
    if (tables.length === MOST_TABLES) break;
    if (Array.isArray(value) && value.length > 0 && value.every(isObject)) tables.push({ keys, items: value });
    if (!isObject(value)) continue;
    for (const [key, member] of Object.entries(value)) {
      if (typeof member === 'object') queue.push([[...keys, key], member]);
    }
  }
  return tables;
}

/** Every field that some item has, in the order in which they are first met. */
export function columnsOf(items: JsonObject[]): string[] {
  const columns = new Set<string>();
  for (const item of items) for (const key of Object.keys(item)) columns.add(key);
  return [...columns];
}
