import * as Y from 'yjs';
import { LONGEST_PATH, parseCell } from './cell.ts';
import { FLOW } from './layout.ts';
import { Node, segmentOf } from './node.ts';

/** In a key, what follows this is about the place before it: nothing for a move, or the id of a text's piece. */
export const ASIDE = '\t';

/**
 * A Yjs document, read as a tree. The document itself is flat, with a cell for each place under its path. Nested Yjs
 * types would lose one person's work whenever two create the same container, such as a flow's first connection.
 */
export class Tree {
  readonly doc = new Y.Doc();
  readonly cells = this.doc.getMap<string>('cells');
  readonly texts = this.doc.getMap<Y.Text>('texts');
  readonly root = new Node(FLOW);
  readonly #owners = new WeakMap<object, Node>();
  #changes: Y.Transaction['changed'][] = [];
  #lastParent = this.root;
  #keysMade = 0;

  constructor() {
    this.doc.on('afterTransaction', ({ changed }) => this.#changes.push(changed));
  }

  /** A key that nobody else makes. */
  newKey(): string {
    return `${this.doc.clientID.toString(36)}.${(this.#keysMade++).toString(36)}`;
  }

  /** Brings the nodes up to date, and gives those that were written to. Throws on what no editor would write. */
  refresh(): Set<Node> {
    const touched = new Set<Node>();
    for (const [type, keys] of this.#changes.splice(0).flatMap((changed) => [...changed])) {
      const owner = this.#owners.get(type);
      if (owner) touched.add(owner);
      else if (Object.is(type, this.cells)) for (const key of keys) touched.add(this.#readCell(key));
      else if (Object.is(type, this.texts)) for (const key of keys) touched.add(this.#readPiece(key));
      else throw new TypeError('The document holds something that is no part of a flow.');
    }
    for (const node of touched) node.invalidate();
    return touched;
  }

  #readCell(key: string | null): Node {
    const [node, aside] = this.#find(key);
    const cell = parseCell(this.cells.get(key ?? ''));
    if (aside === undefined) node.cell = cell;
    else if (aside === '') node.movedTo = cell?.order;
    else throw new TypeError('The document holds a cell with no place.');
    return node;
  }

  #readPiece(key: string | null): Node {
    const [node, id] = this.#find(key);
    const text = this.texts.get(key ?? '');
    if (!id || !(text instanceof Y.Text)) throw new TypeError('The document holds something that is not a text.');
    this.#owners.set(text, node);
    node.pieces = [...new Map([...node.pieces, [id, text]])].sort(([a], [b]) => (a < b ? -1 : 1));
    return node;
  }

  #find(key: string | null): [node: Node, aside: string | undefined] {
    const [path = '', aside, ...more] = key?.split(ASIDE) ?? [];
    const cut = path.lastIndexOf('\n');
    if (!path.startsWith('\n') || more.length > 0 || cut > LONGEST_PATH) {
      throw new TypeError('The document holds a key that is no path.');
    }
    // Siblings come one after another, so the way to their parent is mostly known.
    const above = path.slice(0, cut);
    if (this.#lastParent.path !== above) this.#lastParent = above.split('\n').slice(1).reduce(childAt, this.root);
    return [childAt(this.#lastParent, path.slice(cut + 1)), aside];
  }
}

function childAt(parent: Node, segment: string): Node {
  if (/^[\w.]*$/.test(segment)) return parent.child(segment);
  const key: string = JSON.parse(`"${segment}"`);
  if (segmentOf(key) !== segment) throw new TypeError('The document holds a path that is written wrongly.');
  return parent.child(key);
}
