import type { FlowSummary } from '@signalbox/contracts/flows';
import { createStore, del, get, keys, set } from 'idb-keyval';
import type { DraftCopy } from './draft-sync.ts';

/** With the summary, the editor can open while the server is down. */
export interface Kept extends DraftCopy {
  summary?: FlowSummary;
}

const store = createStore('signalbox', 'drafts');

/** Keeps in the browser the edits that the server doesn't hold yet. Each tab has its own, so none overwrites another's. */
export class Backup {
  private readonly prefix: string;
  private readonly key: string;
  private wanted?: Kept;
  private written?: Kept;
  private writing = Promise.resolve();

  constructor(personId: string, flowId: string) {
    this.prefix = `${personId}/${flowId}/`;
    this.key = `${this.prefix}${Date.now()}-${Math.random()}`;
  }

  /** Whether closing the tab now would lose nothing. */
  get isCurrent(): boolean {
    return !this.wanted || this.wanted.current === this.written?.current;
  }

  /** Takes over the newest edits that an earlier visit left behind. */
  async recover(): Promise<Kept | undefined> {
    await this.adoptLastCopies().catch(() => {});
    const all = await keys<string>(store).catch(() => []);
    const newest = all.findLast((key) => key.startsWith(this.prefix));
    if (!newest) return undefined;
    const copy = await get<Kept>(newest, store);
    await this.keep(copy);
    if (this.isCurrent) await del(newest, store);
    return copy;
  }

  /** With no copy, forgets. Where the browser refuses to store, `isCurrent` stays false. */
  keep(copy: Kept | undefined): Promise<void> {
    this.wanted = copy;
    this.writing = this.writing.then(() => this.write()).catch(() => {});
    return this.writing;
  }

  /** For a page that is going away. IndexedDB would not finish in time, so the copy waits in `localStorage`. */
  keepAtOnce(): void {
    if (!this.isCurrent) localStorage.setItem(this.key, JSON.stringify(this.wanted));
  }

  private async adoptLastCopies(): Promise<void> {
    for (const [key, text] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(this.prefix)) continue;
      await set(key, JSON.parse(text), store);
      localStorage.removeItem(key);
    }
  }

  private async write(): Promise<void> {
    const { wanted } = this;
    if (wanted === this.written) return;
    await (wanted ? set(this.key, wanted, store) : del(this.key, store));
    this.written = wanted;
    // The browser can bring back a page that went away.
    if (wanted === this.wanted) localStorage.removeItem(this.key);
  }
}
