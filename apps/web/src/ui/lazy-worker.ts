import { type Remote, wrap } from 'comlink';

/** A web worker that starts when it is first used, and again after it has failed to load or been stopped. */
export class LazyWorker<Api> {
  readonly #create: () => Worker;
  #started?: { worker: Worker; remote: Remote<Api>; broken: Promise<never> };

  constructor(create: () => Worker) {
    this.#create = create;
  }

  async call<Result>(work: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (!this.#started) {
      const worker = this.#create();
      // A worker that fails to load answers nothing, so its callers would wait for good.
      const broken = new Promise<never>((_, reject) => {
        worker.onerror = () => {
          this.stop();
          reject(new Error('The checks could not be loaded. Check that the server is running.'));
        };
      });
      this.#started = { worker, remote: wrap<Api>(worker), broken };
    }
    return Promise.race([work(this.#started.remote), this.#started.broken]);
  }

  /** Calls under way are never answered. */
  stop(): void {
    this.#started?.worker.terminate();
    this.#started = undefined;
  }
}
