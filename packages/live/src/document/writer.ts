import { simpleDiffString } from 'lib0/diff';
import * as Y from 'yjs';
import { bodyOf, FORM, KeyedList, type Member, printCell } from './cell.ts';
import { matchByContent } from './match.ts';
import type { Node } from './node.ts';
import { ordersFor } from './order.ts';
import { ASIDE, type Tree } from './tree.ts';

/** By key, what each cell held before and after a write. */
export type CellChanges = Map<string, { before: string | undefined; after: string | undefined }>;

/** Makes the tree hold `root`, by the smallest change. What is the very value that the tree gave is passed over. */
export function writeTree(tree: Tree, root: object, origin: unknown): CellChanges {
  const writer = new Writer(tree);
  tree.doc.transact(() => writer.writeMembers(tree.root, membersOf(root), false), origin);
  return writer.changes;
}

const membersOf = (value: object): Member[] => Object.entries(value).filter(([, member]) => member !== undefined);

/** The nodes go on showing the tree as it was, until it is refreshed. */
class Writer {
  readonly changes: CellChanges = new Map();
  readonly #tree: Tree;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  writeMembers(parent: Node, members: Member[], isNew: boolean): void {
    const shown = isNew ? [] : parent.shown;
    if (shown.length === members.length && shown.every(({ key }, at) => key === members[at]?.[0])) {
      for (let at = 0; at < shown.length; at++) this.#update(shown[at] as Node, members[at]?.[1]);
      return;
    }
    const left = new Map(shown.map(({ key, order }, rank) => [key, { order, rank }]));
    const orders = ordersFor(members.map(([key]) => left.get(key)));
    for (const [at, [key, value]] of members.entries()) {
      const [node, order] = [parent.child(key), orders[at] as number];
      if (left.delete(key)) {
        this.#update(node, value);
        if (order !== node.order) this.#set(node.path + ASIDE, printCell({ order, body: `${order}` }));
      } else {
        // Someone may have written into what was here, as another deleted it.
        if (!isNew) this.#erase(node);
        this.#write(node, value, order, true);
      }
    }
    for (const key of left.keys()) this.#erase(parent.child(key));
  }

  #update(node: Node, value: unknown): void {
    if (value !== node.value) this.#write(node, value, node.order, false);
  }

  #write(node: Node, value: unknown, order: number, isNew: boolean): void {
    const body = bodyOf(value, node.layout, node.path);
    const isEmpty = isNew || body[0] !== node.form;
    if (isEmpty && !isNew) this.#erase(node);
    if (isEmpty || body !== node.cell?.body) this.#set(node.path, printCell({ order, body }));
    if (body === FORM.text) this.#writeText(node, isEmpty ? '' : (node.value as string), value as string);
    else if (body === FORM.list) this.writeMembers(node, this.#itemsOf(node, value, isEmpty), isEmpty);
    else if (body[0] === FORM.object) this.writeMembers(node, membersOf(value as object), isEmpty);
  }

  #itemsOf(list: Node, value: unknown, isNew: boolean): Member[] {
    if (value instanceof KeyedList) return value.items;
    const items = (value as unknown[]).map((item) => item ?? null);
    const shown = isNew ? [] : list.shown;
    const matches = matchByContent(isNew ? [] : (list.value as unknown[]), items);
    const used = new Set(shown.map(({ key }) => key));
    return items.map((item, at) => {
      // A name is its own key, so that two people who add the same tool add it once.
      const own = typeof item === 'string' && !used.has(`=${item}`) ? `=${item}` : undefined;
      const key = shown[matches[at] ?? -1]?.key ?? own ?? this.#tree.newKey();
      used.add(key);
      return [key, item];
    });
  }

  #writeText(node: Node, before: string, after: string): void {
    let { index, remove, insert } = simpleDiffString(before, after);
    for (const [, piece] of node.pieces) {
      if (index > piece.length) {
        index -= piece.length;
        continue;
      }
      const removed = Math.min(remove, piece.length - index);
      piece.delete(index, removed);
      piece.insert(index, insert);
      [index, remove, insert] = [0, remove - removed, ''];
    }
    if (insert) this.#tree.texts.set(node.path + ASIDE + this.#tree.newKey(), new Y.Text(insert));
  }

  /** A text's pieces are emptied and kept, so that what someone else is typing into one is not lost with it. */
  #erase(node: Node): void {
    if (node.cell) this.#set(node.path, undefined);
    if (node.movedTo !== undefined) this.#set(node.path + ASIDE, undefined);
    for (const [, piece] of node.pieces) piece.delete(0, piece.length);
    for (const child of node.children) this.#erase(child);
  }

  #set(key: string, after: string | undefined): void {
    const { cells } = this.#tree;
    const { before } = this.changes.get(key) ?? { before: cells.get(key) };
    this.changes.set(key, { before, after });
    if (after === undefined) cells.delete(key);
    else cells.set(key, after);
  }
}
