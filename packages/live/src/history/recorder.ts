import type { Edit, Flow } from '@signalbox/graph';
import * as Y from 'yjs';
import { parseCell } from '../document/cell.ts';
import { type FlowDocument, WRITTEN } from '../document/flow-document.ts';
import type { CellChanges } from '../document/writer.ts';

/** One write, as it can be taken back. Taking it back turns it into its own opposite. */
export interface Change {
  cells: CellChanges;
  typing: Y.UndoManager['undoStack'];
}

/**
 * Writes to a document, and takes writes back without touching other people's. Yjs does that for texts. Cells are
 * done here, as Yjs leaves a key empty when one undoes a write that won over someone else's.
 */
export class Recorder {
  readonly #document: FlowDocument;
  /** Its stacks are kept empty: each item is taken out as it is made, and put back only to be undone. */
  readonly #texts: Y.UndoManager;

  constructor(document: FlowDocument) {
    this.#document = document;
    this.#texts = new Y.UndoManager(document.tree.texts, {
      trackedOrigins: new Set([WRITTEN]),
      captureTimeout: 0,
      // Only characters go, and not their piece, in which others may have typed.
      deleteFilter: ({ parentSub }) => parentSub === null,
    });
  }

  write(flow: Flow, edits: Edit[]): Change {
    const cells = this.#document.write(flow, edits);
    return { cells, typing: this.#texts.undoStack.splice(0) };
  }

  /** Takes back the changes, the last first, and gives them in the order that it did. */
  revert(changes: Change[]): Change[] {
    const reversed = changes.toReversed();
    for (const change of reversed) {
      this.#document.tree.doc.transact(() => this.#revertCells(change.cells));
      this.#texts.undoStack.push(...change.typing);
      this.#texts.undo();
      change.typing = this.#texts.redoStack.splice(0);
    }
    this.#document.refresh();
    return reversed;
  }

  #revertCells(changes: CellChanges): void {
    const { cells } = this.#document.tree;
    for (const [key, { before, after }] of changes) {
      const now = cells.get(key);
      if (parseCell(now)?.body !== parseCell(after)?.body) {
        changes.delete(key);
        continue;
      }
      if (before === undefined) cells.delete(key);
      else cells.set(key, before);
      changes.set(key, { before: now, after: before });
    }
  }
}
