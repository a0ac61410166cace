import { existsSync, statfsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { StartupError } from '../settings/startup-error.ts';

/** Enough for two segments of Postgres's write-ahead log, which it needs to recover. */
const ROOM_BYTES = 32 * 2 ** 20;
const RETRY_MS = 500;
const PANIC = Buffer.from('SPANIC\0VPANIC\0');

/**
 * Postgres panics when it can't write its log, as on a full disk, and must not be used after that. PGlite takes no
 * notice and stops answering, so this watches for the error.
 */
class Postgres extends PGlite {
  panicked = false;
  onPanic?: () => void;

  override async execProtocolRawStream(...[message, options]: Parameters<PGlite['execProtocolRawStream']>) {
    if (this.panicked) return;
    await super.execProtocolRawStream(message, {
      ...options,
      onRawData: (data) => {
        options.onRawData(data);
        // An error begins with "E" and four bytes of length.
        if (data[0] === 0x45 && PANIC.equals(data.subarray(5, 5 + PANIC.length))) this.panicked = true;
      },
    });
    if (this.panicked) this.onPanic?.();
  }

  override isInTransaction(): boolean {
    return !this.panicked && super.isInTransaction();
  }
}

/** Postgres inside this process, on a Unix socket. After a panic it starts again as soon as the disk has room. */
export class EmbeddedServer {
  readonly #folder: string;
  readonly #socketPath: string;
  #running?: { db: Postgres; socket: PGLiteSocketServer };
  #restarting?: Promise<void>;
  #retry?: NodeJS.Timeout;

  constructor(dataFolder: string, socketPath: string) {
    this.#folder = dataFolder;
    this.#socketPath = socketPath;
  }

  get waitsForRoom(): boolean {
    return !this.#running && !this.#hasRoom();
  }

  async start(): Promise<void> {
    const db = await this.#openFiles().catch((error) => {
      throw this.#hasRoom() ? error : new StartupError(`The disk that holds ${this.#folder} is full. Free some space.`);
    });
    const socket = new PGLiteSocketServer({ db, path: this.#socketPath, maxConnections: 1 });
    await socket.start();
    this.#running = { db, socket };
    db.onPanic = () => {
      this.#running = undefined;
      this.#restarting = socket.stop().then(() => this.#restartSoon());
    };
  }

  async stop(): Promise<void> {
    await this.#restarting;
    clearTimeout(this.#retry);
    const running = this.#running;
    await running?.socket.stop();
    await running?.db.close();
  }

  #restartSoon(): void {
    this.#retry = setTimeout(() => {
      if (!this.#hasRoom()) return this.#restartSoon();
      this.#restarting = this.start().catch(() => this.#restartSoon());
    }, RETRY_MS);
  }

  #hasRoom(): boolean {
    const { bavail, bsize } = statfsSync(this.#folder);
    return bavail * bsize >= ROOM_BYTES;
  }

  async #openFiles(): Promise<Postgres> {
    const files = join(this.#folder, 'postgres');
    // A first start that was interrupted leaves files that Postgres can't open, and that hold nothing yet.
    const unfinished = join(this.#folder, 'postgres.unfinished');
    if (existsSync(unfinished)) await rm(files, { recursive: true, force: true });
    if (!existsSync(files)) await writeFile(unfinished, '');
    const db = new Postgres(files);
    await db.waitReady;
    await rm(unfinished, { force: true });
    return db;
  }
}
