import type { Json, PathKey } from '@signalbox/conditions';
import { isFileRef } from '@signalbox/graph';
import { type Container, countOf, isContainer, membersOf } from './value-text.ts';

/** One line of the tree. */
export interface TreeRow {
  /** The same for the same place in any value. */
  id: string;
  key: PathKey;
  value: Json;
  parent?: TreeRow;
  depth: number;
  isOpen: boolean;
}

export interface TreeState {
  /** By id, what the reader has opened or closed. */
  toggled: ReadonlyMap<string, boolean>;
  /** Whether the rest is open. */
  isOpenAtFirst(id: string, value: Json): boolean;
  search?: RegExp;
}

function idOf(parentId: string, key: PathKey): string {
  return `${parentId}/${JSON.stringify(key)}`;
}

export function keysOf(row: TreeRow): PathKey[] {
  return row.parent ? [...keysOf(row.parent), row.key] : [row.key];
}

/** The rows that show. A search leaves what matches, opened up to there, and all inside a field whose name matches. */
export function treeRows(root: Container, { toggled, isOpenAtFirst, search }: TreeState): TreeRow[] {
  const rows: TreeRow[] = [];
  const add = (container: Container, parent: TreeRow | undefined, wanted: RegExp | undefined): void => {
    for (const [key, value] of membersOf(container)) {
      const id = idOf(parent?.id ?? '', key);
      const isHit =
        !wanted || (typeof key === 'string' && wanted.test(key)) || (!isContainer(value) && wanted.test(String(value)));
      const isOpen = toggled.get(id) ?? (!isHit || isOpenAtFirst(id, value));
      const row = { id, key, value, parent, depth: parent ? parent.depth + 1 : 0, isOpen };
      const end = rows.push(row);
      if (isContainer(value) && (isOpen || !isHit)) add(value, row, isHit ? undefined : wanted);
      if (!isHit && rows.length === end) rows.pop();
      else if (!isOpen) rows.length = end;
    }
  };
  add(root, undefined, search);
  return rows;
}

/** What to open so that about `room` rows show: the outer levels first, and of a list's items only the first. */
export function openedToFit(root: Container, room: number): Set<string> {
  const opened = new Set<string>();
  const queue: [string, Container][] = [['', root]];
  let left = room;
  for (const [id, container] of queue) {
    const count = countOf(container);
    if (container !== root && count > left) continue;
    opened.add(id);
    left -= count;
    for (const [key, value] of membersOf(Array.isArray(container) ? container.slice(0, 1) : container)) {
      if (isContainer(value) && !isFileRef(value) && left > 0) queue.push([idOf(id, key), value]);
    }
  }
  return opened;
}
