/** A set of steps by their index in the document, one bit each, so that a flow of 10,000 steps stays cheap. */
export class StepSet {
  private readonly words: Uint32Array;

  constructor(capacity: number) {
    this.words = new Uint32Array(Math.ceil(capacity / 32));
  }

  has(index: number): boolean {
    return (((this.words[index >>> 5] ?? 0) >>> (index & 31)) & 1) === 1;
  }

  add(index: number): this {
    this.words[index >>> 5] = (this.words[index >>> 5] ?? 0) | (1 << (index & 31));
    return this;
  }

  addAll(other: StepSet): this {
    const { words } = this;
    for (let at = 0; at < words.length; at++) words[at] = (words[at] ?? 0) | (other.words[at] ?? 0);
    return this;
  }

  equals(other: StepSet): boolean {
    return this === other || this.words.every((word, at) => word === other.words[at]);
  }

  overlaps(other: StepSet): boolean {
    return this.words.some((word, at) => (word & (other.words[at] ?? 0)) !== 0);
  }
}
