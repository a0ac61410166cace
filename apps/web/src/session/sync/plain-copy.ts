import type { FlowSummary } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';

/** Unsent edits as two whole flows. Those made before the shared document loads are kept so, as all were in 0.1.0. */
export interface PlainCopy {
  /** What the person saw. */
  current: Flow;
  /** What they started from. */
  stored: Flow;
  /** Sent with no answer, so the server may hold it. */
  sending?: Flow;
  /** With it, the editor can open while the server is down. */
  summary?: FlowSummary;
}

/** Whose edits to which flow. One browser may keep several people's. */
export interface DraftOwner {
  personId: string;
  flowId: string;
  /** Each page keeps its own copy, so that none overwrites another's. */
  pageId: string;
}

export function copyPrefixOf({ personId, flowId }: DraftOwner): string {
  return `${personId}/${flowId}/`;
}

export const ownKeyOf = (owner: DraftOwner): string => copyPrefixOf(owner) + owner.pageId;

/**
 * Makes a copy this page's alone, so that no two pages both send its edits. Gives a way to let go, or nothing if
 * another page has it. A browser that has no locks, as over plain HTTP, lets every page have it.
 */
export function holdCopy(key: string): Promise<(() => void) | undefined> {
  return new Promise<(() => void) | undefined>((resolve, reject) => {
    const hold = (lock: Lock | null) => (lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined));
    navigator.locks.request(key, { ifAvailable: true }, hold).catch(reject);
  }).catch(() => () => {});
}

/** Keeps this page's copy or, given none, forgets it. Tells whether the browser allowed that. */
export function keepCopy(owner: DraftOwner, copy?: PlainCopy): boolean {
  const key = ownKeyOf(owner);
  try {
    if (copy) localStorage.setItem(key, JSON.stringify(copy));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
