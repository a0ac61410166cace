/** A sibling as it stands now: its number, and its place among the others. Two can have one number. */
export interface Standing {
  order: number;
  rank: number;
}

/** Numbers that put siblings in the order given, and change as few as may be. A new sibling has no standing yet. */
export function ordersFor(siblings: (Standing | undefined)[]): number[] {
  const staying = longestRise(siblings);
  const orders: number[] = [];
  for (const end of [...staying, siblings.length]) {
    const count = end - orders.length;
    const above = siblings[end]?.order;
    const below = orders.at(-1) ?? (above ?? count) - count - 1;
    const gap = above === undefined ? 1 : (above - below) / (count + 1);
    if (count > 0 && gap < SMALLEST_GAP) return siblings.map((_, at) => at);
    for (let made = 1; made <= count; made++) orders.push(below + gap * made);
    if (above !== undefined) orders.push(above);
  }
  return orders;
}

const SMALLEST_GAP = 1e-7;

/** The indexes of the most siblings that are in order already. */
function longestRise(siblings: (Standing | undefined)[]): number[] {
  const ends: Link[] = [];
  for (const [at, sibling] of siblings.entries()) {
    if (!sibling) continue;
    const { rank } = sibling;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as Link).rank < rank) low = middle + 1;
      else high = middle;
    }
    ends[low] = { at, rank, before: ends[low - 1] };
  }
  const rise: number[] = [];
  for (let link = ends.at(-1); link; link = link.before) rise.push(link.at);
  return rise.reverse();
}

interface Link {
  at: number;
  rank: number;
  before: Link | undefined;
}
