/** The ids with the highest scores, best first, and of equals the lowest id. Only those that may be among them are sorted. */
export class BestIds {
  readonly #limit: number;
  #kept: { id: number; score: number }[] = [];
  #least = -Infinity;

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(id: number, score: number): void {
    if (score < this.#least) return;
    if (this.#kept.push({ id, score }) >= 2 * this.#limit) this.#trim();
  }

  ids(): number[] {
    this.#trim();
    return this.#kept.map(({ id }) => id);
  }

  #trim(): void {
    this.#kept = this.#kept.sort((a, b) => b.score - a.score || a.id - b.id).slice(0, this.#limit);
    this.#least = this.#kept[this.#limit - 1]?.score ?? -Infinity;
  }
}
