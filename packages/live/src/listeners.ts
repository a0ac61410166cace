export class Listeners<Event = void> {
  readonly #all = new Set<(event: Event) => void>();

  /** Gives the function that unsubscribes. */
  readonly add = (listener: (event: Event) => void): (() => void) => {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  };

  tell(event: Event): void {
    for (const listener of [...this.#all]) listener(event);
  }
}
