const WIDTH = 4;

/** Maps three whole numbers to a fourth. A `Map` with composite keys takes several times the time and memory. */
export class TripleTable {
  /** Rows of the three keys and the value plus one, so that 0 marks a free row. */
  private rows = new Int32Array(WIDTH * 256);
  private size = 0;

  get(a: number, b: number, c: number): number | undefined {
    const stored = this.rows[this.rowOf(a, b, c) + 3];
    return stored ? stored - 1 : undefined;
  }

  add(a: number, b: number, c: number, value: number): void {
    if (++this.size * WIDTH * 1.5 > this.rows.length) this.grow();
    this.write(a, b, c, value + 1);
  }

  private write(a: number, b: number, c: number, stored: number): void {
    const { rows } = this;
    const at = this.rowOf(a, b, c);
    rows[at] = a;
    rows[at + 1] = b;
    rows[at + 2] = c;
    rows[at + 3] = stored;
  }

  private rowOf(a: number, b: number, c: number): number {
    const { rows } = this;
    const mask = rows.length - 1;
    const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    let at = ((hash ^ (hash >>> 15)) * WIDTH) & mask;
    while (rows[at + 3] !== 0 && (rows[at] !== a || rows[at + 1] !== b || rows[at + 2] !== c)) at = (at + WIDTH) & mask;
    return at;
  }

  private grow(): void {
    const old = this.rows;
    this.rows = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += WIDTH) {
      const stored = old[at + 3];
      if (stored) this.write(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0, stored);
    }
  }
}
