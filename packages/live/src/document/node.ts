import type * as Y from 'yjs';
import { type Cell, FORM } from './cell.ts';
import { type Layout, WHOLE } from './layout.ts';

/** Where a place stands once its own cell is gone, and only someone else's member keeps it there. */
const LAST = 1e6;
const NONE: Node[] = [];

/** Escaped as in JSON, so that a path can use line breaks and tabs as its own punctuation. */
export const segmentOf = (key: string): string => JSON.stringify(key).slice(1, -1);

/** One place in the flow, with what the document holds for it. It keeps its value until something in it changes. */
export class Node {
  readonly key: string;
  readonly path: string;
  readonly layout: Layout;
  readonly parent: Node | undefined;
  cell: Cell | undefined;
  /** Apart from the cell, so that a move neither overwrites an edit nor brings back what was deleted. */
  movedTo: number | undefined;
  /** A text is its pieces, joined. It has several where several people began it at once. */
  pieces: [id: string, text: Y.Text][] = [];
  /** Most places have none, and a large flow has a hundred thousand places. */
  #children: Map<string, Node> | undefined;
  #isStale = true;
  #value: unknown;
  #shown = NONE;

  constructor(layout: Layout, parent?: Node, key = '') {
    this.key = key;
    this.layout = layout;
    this.parent = parent;
    this.path = parent ? `${parent.path}\n${segmentOf(key)}` : '';
  }

  child(key: string): Node {
    this.#children ??= new Map();
    let child = this.#children.get(key);
    if (!child) {
      child = new Node(this.layout.item ?? this.layout.member?.(key) ?? WHOLE, this, key);
      this.#children.set(key, child);
    }
    return child;
  }

  get children(): Node[] {
    return this.#children ? [...this.#children.values()] : NONE;
  }

  get order(): number {
    return this.movedTo ?? this.cell?.order ?? LAST;
  }

  /** Undefined where there is nothing. */
  get value(): unknown {
    this.#refresh();
    return this.#value;
  }

  /** The children that make up the value, in order. */
  get shown(): Node[] {
    this.#refresh();
    return this.#shown;
  }

  get form(): string | undefined {
    if (this.cell) return this.cell.body[0];
    if (this.pieces.some(([, text]) => text.length > 0)) return FORM.text;
    if (!this.layout.isOpen) return undefined;
    return this.layout.item ? FORM.list : FORM.object;
  }

  invalidate(): void {
    this.#isStale = true;
    this.parent?.invalidate();
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#shown = NONE;
    const value = this.#read();
    if (value === undefined) this.#shown = NONE;
    if (!hasSameMembers(value, this.#value)) this.#value = value;
    this.#isStale = false;
  }

  #read(): unknown {
    const { form, cell, layout } = this;
    const detail = cell?.body.slice(1) ?? '';
    if (form === undefined) return undefined;
    if (form === FORM.whole) return JSON.stringify(this.#value) === detail ? this.#value : JSON.parse(detail);
    if (form === FORM.text) return this.pieces.map(([, text]) => text.toString()).join('');

    const isHidden = ({ key }: Node): boolean => key !== detail && layout.oneOf?.includes(key) === true;
    this.#shown = this.children.filter((it) => it.value !== undefined && !isHidden(it)).sort(inOrder);
    if (!cell && this.#shown.length === 0) return undefined;
    if (form === FORM.list) return this.#shown.map(({ value }) => value);
    const needed = detail ? [detail, ...(detail === 'op' ? ['field'] : [])] : (layout.required ?? []);
    if (needed.some((key) => this.#children?.get(key)?.value === undefined)) return undefined;
    return Object.fromEntries(this.#shown.map(({ key, value }) => [key, value]));
  }
}

const inOrder = (a: Node, b: Node): number => a.order - b.order || (a.key < b.key ? -1 : 1);

/** Whether two lists, or two objects, hold the very same things in the same order. */
export function hasSameMembers(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => item === b[at]);
  }
  return hasSameMembers(Object.keys(a), Object.keys(b)) && hasSameMembers(Object.values(a), Object.values(b));
}
