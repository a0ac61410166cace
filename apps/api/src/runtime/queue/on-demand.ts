/** Keeps something running while it is used, and lets it be stopped when it is not. */
export class OnDemand {
  readonly #start: () => Promise<void>;
  readonly #stop: () => Promise<void>;
  #started: Promise<void> | undefined;
  #stopped: Promise<unknown> = Promise.resolve();
  #users = 0;
  #wasUsed = false;

  constructor(start: () => Promise<void>, stop: () => Promise<void>) {
    this.#start = start;
    this.#stop = stop;
  }

  get isOn(): boolean {
    return this.#started !== undefined;
  }

  async use<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#users++;
    try {
      this.#started ??= this.#stopped.then(this.#start).catch((error) => {
        this.#turnOff();
        throw error;
      });
      await this.#started;
      return await work();
    } finally {
      this.#users--;
      this.#wasUsed = true;
    }
  }

  /** Stops it if it was not used since the last call, and `mayStop` agrees. */
  async stopIfUnused(mayStop: () => Promise<boolean>): Promise<void> {
    const isUnused = (): boolean => this.isOn && !this.#wasUsed && this.#users === 0;
    if (isUnused() && (await mayStop()) && isUnused()) this.#turnOff();
    this.#wasUsed = false;
  }

  /** Settles once it is neither starting nor stopping. */
  async settled(): Promise<void> {
    await this.#started?.catch(() => {});
    await this.#stopped;
  }

  #turnOff(): void {
    this.#started = undefined;
    this.#stopped = this.#stop().catch(() => {});
  }
}
