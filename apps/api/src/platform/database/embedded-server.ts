import { once } from 'node:events';
import { statfsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { installedPath } from '../../installed-path.ts';
import { StartupError } from '../settings/startup-error.ts';
import { filesIn, prepareFiles } from './embedded-files.ts';

/** Enough for two segments of Postgres's write-ahead log, which it needs to recover. */
const ROOM_BYTES = 32 * 2 ** 20;
const RETRY_MS = 500;

interface Thread {
  ended: Promise<unknown>;
  stop(): Promise<unknown>;
}

/** Keeps the thread that runs Postgres. If that ends, as after a panic, another starts as soon as the disk has room. */
export class EmbeddedServer {
  readonly #folder: string;
  readonly #socketPath: string;
  #thread?: Thread;
  #isStopping = false;
  #restarting?: Promise<void>;
  #retry?: NodeJS.Timeout;

  constructor(dataFolder: string, socketPath: string) {
    this.#folder = dataFolder;
    this.#socketPath = socketPath;
  }

  get isDiskFull(): boolean {
    const { bavail, bsize } = statfsSync(this.#folder);
    return bavail * bsize < ROOM_BYTES;
  }

  async start(): Promise<void> {
    try {
      await prepareFiles(this.#folder);
      await this.#serve();
    } catch (error) {
      throw this.isDiskFull ? new StartupError(`The disk that holds ${this.#folder} is full. Free some space.`) : error;
    }
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    clearTimeout(this.#retry);
    await this.#restarting;
    await this.#thread?.stop();
  }

  async #serve(): Promise<void> {
    this.#thread = await this.#spawn();
    void this.#thread.ended.then(() => this.#restartSoon());
  }

  #restartSoon(): void {
    if (this.#isStopping) return;
    this.#retry = setTimeout(() => {
      if (this.isDiskFull) return this.#restartSoon();
      this.#restarting = this.#serve().catch(() => this.#restartSoon());
    }, RETRY_MS);
  }

  async #spawn(): Promise<Thread> {
    const files = filesIn(this.#folder);
    const worker = new Worker(installedPath('apps/api/src/platform/database/embedded-thread.mjs'), {
      workerData: { files, socketPath: this.#socketPath },
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    // An error ends the thread, which is what gets acted on.
    const ended = new Promise((resolve) => worker.on('error', () => {}).once('exit', resolve));
    try {
      await Promise.race([once(worker, 'message'), ended.then(() => Promise.reject(new Error('it stopped')))]);
    } catch (error) {
      await ended;
      throw new StartupError(`The database in ${files} can't be opened: ${(error as Error).message}`);
    }
    return {
      ended,
      stop() {
        worker.postMessage('stop');
        return ended;
      },
    };
  }
}
