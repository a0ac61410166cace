import type { Edit } from '@signalbox/graph';
import { LiveConnection, LiveFlow } from '@signalbox/live';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Client } from './client.ts';

/** A browser's `localStorage`. */
export class MemoryStorage extends Map<string, string> {
  get length(): number {
    return this.size;
  }
  key = (at: number): string | null => [...this.keys()][at] ?? null;
  getItem = (key: string): string | null => this.get(key) ?? null;
  setItem = (key: string, value: string): void => void this.set(key, value);
  removeItem = (key: string): void => void this.delete(key);
}

interface Options {
  storage?: MemoryStorage;
  isCut?: boolean;
}

/** A tab with a flow open, until the test ends. */
export class TestEditor {
  readonly live = new LiveFlow();
  readonly connection: LiveConnection;
  readonly notices: unknown[] = [];
  #socket: WebSocket | undefined;
  #isCut: boolean;

  static async open(url: () => string, client: Client, flowId: string, options: Options = {}): Promise<TestEditor> {
    const editor = new TestEditor(url, client, flowId, options);
    onTestFinished(() => editor.connection.close());
    await expect.poll(() => editor.connection.state.isLoaded, { timeout: 20_000, interval: 10 }).toBe(true);
    return editor;
  }

  private constructor(url: () => string, { headers }: Client, flowId: string, { storage, isCut = false }: Options) {
    this.#isCut = isCut;
    const openSocket = (): WebSocket => {
      this.#socket = new WebSocket(`${url()}/api/flows/${flowId}/live`, { headers });
      if (this.#isCut) this.#socket.terminate();
      return this.#socket;
    };
    this.connection = new LiveConnection(this.live, { openSocket, storage });
    this.connection.onNotice((notice) => this.notices.push(notice));
  }

  /** Resolves once the server has the edits. */
  edit(...edits: Edit[]): Promise<void> {
    this.live.apply('Edit', edits);
    return this.connection.whenSaved();
  }

  reaches(status: string): Promise<void> {
    return expect.poll(() => this.connection.state.status, { timeout: 20_000, interval: 10 }).toBe(status);
  }

  cut(): Promise<void> {
    this.#isCut = true;
    this.#socket?.terminate();
    return this.reaches('offline');
  }

  mend(): void {
    this.#isCut = false;
    this.connection.retry();
  }
}
