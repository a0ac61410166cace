import type { StoreApi } from 'zustand/vanilla';
import type { RefusedEdits, SyncState } from './sync-store.ts';

/**
 * Holds on to the flow from which the server took edits out, until the person dismisses it. The next keystroke ends a
 * refusal, and a new role reloads the page, so either could come before they have seen it. Gives a way to stop.
 */
export function keepRefusedEdits(sync: StoreApi<SyncState>, key: string, storage: Storage = localStorage): () => void {
  sync.setState({ refused: read(storage, key) });
  return sync.subscribe(({ refusal, refused }, before) => {
    if (refused !== before.refused) write(storage, key, refused);
    if (!refusal?.flow || refusal === before.refusal) return;
    // The first may hold an hour's work offline, and each later one only a keystroke.
    const flows = [...(refused?.flows.slice(0, 1) ?? []), refusal.flow];
    sync.setState({ refused: { message: refusal.message, flows } });
  });
}

function read(storage: Storage, key: string): RefusedEdits | undefined {
  try {
    const refused: RefusedEdits | null = JSON.parse(storage.getItem(key) ?? 'null');
    return refused?.flows ? refused : undefined;
  } catch {
    return undefined;
  }
}

function write(storage: Storage, key: string, refused: RefusedEdits | undefined): void {
  try {
    if (refused) storage.setItem(key, JSON.stringify(refused));
    else storage.removeItem(key);
  } catch {
    // With no room for them, they last as long as the page.
  }
}
