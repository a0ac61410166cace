import { FlowDocument } from '../document/flow-document.ts';
import type { Leftover } from './outbox.ts';

/** The server's document with the edits that earlier pages left unsent, and whether all of those fitted it. */
export function withLeftovers(
  state: Uint8Array,
  lineage: string,
  leftovers: Leftover[],
): { document: FlowDocument; isWhole: boolean } {
  let document = new FlowDocument(state);
  let isWhole = true;
  for (const leftover of leftovers) {
    const before = document.encode();
    if (leftover.lineage === lineage && takes(document, leftover.update)) continue;
    document = new FlowDocument(before);
    isWhole = false;
  }
  return { document, isWhole };
}

function takes(document: FlowDocument, update: Uint8Array): boolean {
  try {
    document.receive(update);
    return document.isComplete;
  } catch {
    return false;
  }
}
