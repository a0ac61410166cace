/** Wakes one waiter. A wake-up that comes while nobody waits is kept for the next. */
export class Wakeup {
  #isPending = false;
  #resolve: (() => void) | undefined;

  readonly wake = (): void => {
    this.#isPending = true;
    this.#resolve?.();
  };

  async wait(timeoutMs: number): Promise<void> {
    if (!this.#isPending) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#resolve = resolve;
        timer = setTimeout(resolve, timeoutMs);
      });
      clearTimeout(timer);
    }
    this.#isPending = false;
  }
}
