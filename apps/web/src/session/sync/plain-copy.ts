import type { FlowSummary } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';

/** Unsent edits as two whole flows. Those made before the shared document loads are kept so, as all were up to 0.2. */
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

/** Keeps this page's copy or, given none, forgets it. Tells whether the browser allowed that. */
export function keepCopy(owner: DraftOwner, copy?: PlainCopy): boolean {
  const key = copyPrefixOf(owner) + owner.pageId;
  try {
    if (copy) localStorage.setItem(key, JSON.stringify(copy));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
