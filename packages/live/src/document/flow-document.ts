import type { Edit, Flow } from '@signalbox/graph';
import * as Y from 'yjs';
import type { Node } from './node.ts';
import { storedFormOf } from './stored-form.ts';
import { Tree } from './tree.ts';
import { type View, viewOf } from './view.ts';
import { type CellChanges, writeTree } from './writer.ts';

/** The origin of the Yjs transactions that `write` makes, and of those that `receive` does. */
export const WRITTEN = 'written';
const RECEIVED = 'received';

/** A flow in a Yjs document. Whatever order the updates of several come in, all end with the same flow. */
export class FlowDocument {
  readonly tree = new Tree();
  #view = viewOf(this.tree.root);

  /** The first update of a flow's document. The same flow always gives the same bytes. */
  static seed(flow: Flow): Uint8Array {
    const document = new FlowDocument();
    document.tree.doc.clientID = 0;
    document.#write(flow, '', []);
    return document.encode();
  }

  constructor(state?: Uint8Array) {
    if (state) this.receive(state);
  }

  get view(): View {
    return this.#view;
  }

  get flow(): Flow {
    return this.#view.flow;
  }

  /** False while it holds an update that builds on one that it lacks. */
  get isComplete(): boolean {
    const { pendingStructs, pendingDs } = this.tree.doc.store;
    return !pendingStructs && !pendingDs;
  }

  /** Makes it hold `flow`, by the smallest change. Give the edits that made the flow, if there are any. */
  write(flow: Flow, edits: Edit[] = []): CellChanges {
    const changes = this.#write(flow, `${Date.now().toString(36)}.${this.tree.doc.clientID.toString(36)}`, edits);
    this.refresh();
    return changes;
  }

  /** Gives the fields of the flow that the update wrote in, even unseen. After a throw, the document is of no use. */
  receive(...updates: Uint8Array[]): Set<string> {
    for (const update of updates) Y.applyUpdate(this.tree.doc, update, RECEIVED);
    return new Set([...this.refresh()].map(fieldOf));
  }

  /** Call it after changing the Yjs document by other means. */
  refresh(): Set<Node> {
    const touched = this.tree.refresh();
    if (touched.size > 0) this.#view = viewOf(this.tree.root, this.#view);
    return touched;
  }

  onUpdate(listener: (update: Uint8Array, isOwn: boolean) => void): void {
    this.tree.doc.on('update', (update, origin) => listener(update, origin !== RECEIVED));
  }

  /** A short account of which insertions and deletions it has. */
  summary(): Uint8Array {
    return Y.encodeSnapshot(Y.snapshot(this.tree.doc));
  }

  /** All of it, or what a document with that summary lacks. */
  encode(summary?: Uint8Array): Uint8Array {
    return Y.encodeStateAsUpdate(this.tree.doc, summary && Y.encodeStateVector(Y.decodeSnapshot(summary).sv));
  }

  isSameAs(summary: Uint8Array): boolean {
    return Y.equalSnapshots(Y.snapshot(this.tree.doc), Y.decodeSnapshot(summary));
  }

  #write(flow: Flow, claim: string, edits: Edit[]): CellChanges {
    const stored = storedFormOf(flow, this.#view, { claim, edits, newKey: () => this.tree.newKey() });
    return writeTree(this.tree, stored, WRITTEN);
  }
}

const fieldOf = (node: Node): string => (node.parent?.parent ? fieldOf(node.parent) : node.key);
