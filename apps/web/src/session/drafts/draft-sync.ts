import type { Flow } from '@signalbox/graph';
import { ApiError, isApiError } from '../../api/client.ts';

/** All that is needed to go on saving a draft, also after a reload. */
export interface DraftCopy {
  /** What the person sees. */
  current: Flow;
  /** What the server held at `revision`. */
  stored: Flow;
  revision: number;
  /** Sent with no answer yet, so the server may or may not hold it. */
  sending?: Flow;
}

export type DraftStatus =
  | { kind: 'stored' | 'pending' }
  /** `offline` is tried again by itself, `refused` at the next edit, and `stale` never. */
  | { kind: 'offline' | 'refused' | 'stale'; error: Error };

export interface DraftServer {
  read(): Promise<{ draft: Flow; revision: number }>;
  write(document: Flow, revision: number): Promise<{ revision: number }>;
  /** The part of a flow that `write` changes. */
  partOf(flow: Flow): unknown;
}

const PAUSE_MS = 500;
const RETRY_MS = 2_000;

/** Brings edits to the server one write at a time, and never writes over someone else's. */
export class DraftSync {
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private failure?: Extract<DraftStatus, { error: Error }>;
  private closed = false;

  constructor(
    private copy: DraftCopy,
    private readonly server: DraftServer,
    private readonly report: (status: DraftStatus, copy: DraftCopy) => void,
  ) {}

  get revision(): number {
    return this.copy.revision;
  }

  edit(current: Flow): void {
    this.update({ current });
    if (this.failure?.kind !== 'offline') this.flushAfter(PAUSE_MS);
  }

  /** Stores the edits, then makes a write of another kind, which answers with the draft that it leaves. */
  writeWith<Result extends { draft: Flow; revision: number }>(
    write: (document: Flow, revision: number) => Promise<Result>,
  ): Promise<Result> {
    return this.inTurn(async () => {
      await this.storeEdits();
      const { stored } = this.copy;
      const result = await this.fromLatest(() => write(stored, this.copy.revision));
      const { current } = this.copy;
      this.update({
        stored: result.draft,
        revision: result.revision,
        current: current === stored ? result.draft : current,
      });
      return result;
    });
  }

  /** Resolves to whether the server now holds every edit. */
  flush(): Promise<boolean> {
    return this.inTurn(() => this.storeEdits()).then(
      () => true,
      () => false,
    );
  }

  /** Makes one last try. */
  close(): Promise<boolean> {
    this.closed = true;
    return this.flush();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private flushAfter(delay: number): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => this.flush(), delay);
  }

  private async storeEdits(): Promise<void> {
    clearTimeout(this.timer);
    if (this.failure?.kind === 'stale') throw this.failure.error;
    while (this.copy.sending || this.copy.current !== this.copy.stored) {
      const sending = this.copy.sending ?? this.copy.current;
      this.update({ sending });
      const { revision } = await this.fromLatest(() => this.server.write(sending, this.copy.revision)).catch(
        (error: Error) => this.fail(error),
      );
      this.failure = undefined;
      this.update({ stored: sending, revision, sending: undefined });
    }
    this.failure = undefined;
    this.update({});
  }

  /** A newer revision is no conflict when it holds only what this tab knows, as after an answer that was lost. */
  private async fromLatest<Result>(write: () => Promise<Result>): Promise<Result> {
    try {
      return await write();
    } catch (error) {
      if (!isApiError(error, 'stale')) throw error;
      const { draft, revision } = await this.server.read();
      const { stored, sending } = this.copy;
      const text = (flow: Flow): string => JSON.stringify(this.server.partOf(flow));
      if (![stored, sending ?? stored].map(text).includes(text(draft))) this.fail(error);
      this.update({ revision });
      return write();
    }
  }

  private fail(error: Error): never {
    const offline = error instanceof ApiError && error.isTemporary;
    this.failure = { kind: offline ? 'offline' : isApiError(error, 'stale') ? 'stale' : 'refused', error };
    this.update(offline ? {} : { sending: undefined });
    if (offline) this.flushAfter(RETRY_MS);
    throw error;
  }

  private update(change: Partial<DraftCopy>): void {
    this.copy = { ...this.copy, ...change };
    const { current, stored, sending } = this.copy;
    this.report(this.failure ?? { kind: current === stored && !sending ? 'stored' : 'pending' }, this.copy);
  }
}
