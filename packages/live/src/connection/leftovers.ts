import { FlowDocument } from '../document/flow-document.ts';
import type { Kept } from './offline-store.ts';

/** A document with the edits that earlier pages left unsent, and those of them that don't fit it. */
export function withLeftovers(
  state: Uint8Array,
  lineage: string,
  leftovers: Kept[],
): { document: FlowDocument; misfits: Kept[] } {
  let document = new FlowDocument(state);
  let misfits = leftovers;
  // One tab's edits may build on another's, so those that didn't fit are tried again after any that did.
  for (let tried = 0; misfits.length !== tried; ) {
    tried = misfits.length;
    misfits = misfits.filter((leftover) => {
      if (leftover.lineage !== lineage) return true;
      const before = document.encode();
      if (takes(document, leftover.update)) return false;
      document = new FlowDocument(before);
      return true;
    });
  }
  return { document, misfits };
}

/** The document as this browser last had it offline, if it has kept that. */
export function openedCopy(
  copy: Kept | undefined,
  leftovers: Kept[],
): { lineage: string; document: FlowDocument } | undefined {
  if (!copy) return undefined;
  const { document, misfits } = withLeftovers(new FlowDocument().encode(), copy.lineage, [copy, ...leftovers]);
  return misfits.includes(copy) ? undefined : { lineage: copy.lineage, document };
}

function takes(document: FlowDocument, update: Uint8Array): boolean {
  try {
    document.receive(update);
    return document.isComplete;
  } catch {
    return false;
  }
}
