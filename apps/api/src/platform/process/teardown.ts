/** What must be undone at the end, done in the reverse of the order in which it was added. */
export class Teardown {
  readonly #steps: (() => unknown)[] = [];

  /** Builds something from several parts, and takes down those already made if a later one fails. */
  static async unlessBuilt<T>(build: (teardown: Teardown) => Promise<T>): Promise<T> {
    const teardown = new Teardown();
    try {
      return await build(teardown);
    } catch (error) {
      await teardown.run();
      throw error;
    }
  }

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  async run(): Promise<void> {
    const step = this.#steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await this.run();
    }
  }
}
