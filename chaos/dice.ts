import { createHash } from 'node:crypto';

/** Each throw follows from the seed and its label alone, so it doesn't depend on the order in which things happen. */
export class Dice {
  readonly #seed: string;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number, label: string): number {
    return createHash('sha256').update(`${this.#seed} ${label}`).digest().readUInt32BE() % limit;
  }

  pick<T>(choices: readonly T[], label: string): T {
    return choices[this.below(choices.length, label)] as T;
  }

  shuffle<T>(items: readonly T[], label: string): T[] {
    const ranked = items.map((item, index) => ({ item, rank: this.below(2 ** 32, `${label} ${index}`) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
